//! A Chromium's key on Windows, which `Local State` has under the user's DPAPI key.
//!
//! That opens the values marked `v10`. The key of those marked `v20` is given only to the browser's own program.

use std::{fs, path::Path, ptr};

use base64::{Engine, prelude::BASE64_STANDARD};
use ring::aead::{AES_256_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use serde::Deserialize;
use windows_sys::Win32::{
    Foundation::LocalFree,
    Security::Cryptography::{CRYPT_INTEGER_BLOB, CryptUnprotectData},
};

#[derive(Deserialize)]
struct LocalState {
    os_crypt: OsCrypt,
}

#[derive(Deserialize)]
struct OsCrypt {
    encrypted_key: String,
}

pub struct Keys(Option<LessSafeKey>);

impl Keys {
    pub fn new(_name: &'static str, root: &Path) -> Self {
        Self(read_key(root))
    }

    /// What each key makes of it.
    pub fn decrypt(&self, encrypted: &[u8]) -> Vec<Vec<u8>> {
        let open = |key: &LessSafeKey| {
            let (nonce, rest) = encrypted.strip_prefix(b"v10")?.split_first_chunk()?;
            let mut bytes = rest.to_vec();
            Some(key.open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), &mut bytes).ok()?.to_vec())
        };
        self.0.iter().filter_map(open).collect()
    }
}

fn read_key(root: &Path) -> Option<LessSafeKey> {
    let state: LocalState = serde_json::from_slice(&fs::read(root.join("Local State")).ok()?).ok()?;
    let protected = BASE64_STANDARD.decode(state.os_crypt.encrypted_key).ok()?;
    Some(LessSafeKey::new(UnboundKey::new(&AES_256_GCM, &unprotect(protected.strip_prefix(b"DPAPI")?)?).ok()?))
}

fn unprotect(bytes: &[u8]) -> Option<Vec<u8>> {
    let given = CRYPT_INTEGER_BLOB { cbData: bytes.len().try_into().ok()?, pbData: bytes.as_ptr().cast_mut() };
    let mut plain = CRYPT_INTEGER_BLOB { cbData: 0, pbData: ptr::null_mut() };
    // SAFETY: `given` is only read, and the optional arguments may be null.
    let done =
        unsafe { CryptUnprotectData(&given, ptr::null_mut(), ptr::null(), ptr::null(), ptr::null(), 0, &mut plain) };
    if done == 0 || plain.pbData.is_null() {
        return None;
    }
    // SAFETY: the call has allocated this many bytes there, which are ours to free.
    unsafe {
        let copy = std::slice::from_raw_parts(plain.pbData, plain.cbData as usize).to_vec();
        LocalFree(plain.pbData.cast());
        Some(copy)
    }
}
