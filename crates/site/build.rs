fn main() {
    // The site is embedded, so a file added to it must rebuild the crate too.
    println!("cargo::rerun-if-changed=web");
}
