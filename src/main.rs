fn main() {
    sleightless::app::start();
}
