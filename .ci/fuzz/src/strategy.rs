//! Any file is a strategy or an error. The input is also tried as a header and unpacked trees, with a true
//! checksum, to reach the code behind it.
#![no_main]

use std::io::Write;

use flate2::{Compression, Crc, write::DeflateEncoder};
use liars_solver::Strategy;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Strategy::from_bytes(bytes);
    let header: usize = bytes.split_inclusive(|&byte| byte == b'\n').take(2).map(<[u8]>::len).sum();
    let mut packer = DeflateEncoder::new(bytes[..header].to_vec(), Compression::none());
    packer.write_all(&bytes[header..]).unwrap();
    let mut file = packer.finish().unwrap();
    let mut crc = Crc::new();
    crc.update(&file);
    file.extend(crc.sum().to_le_bytes());
    if let Ok(strategy) = Strategy::from_bytes(&file) {
        strategy.export(std::io::sink()).unwrap();
    }
});
