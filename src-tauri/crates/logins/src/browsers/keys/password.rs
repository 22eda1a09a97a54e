//! Chromium's cipher on Linux and macOS: AES-128-CBC, with a key that is derived from a password.

use std::num::NonZeroU32;

use cbc::cipher::{BlockModeDecrypt, KeyIvInit, block_padding::Pkcs7};
use ring::pbkdf2;

const SALT: &[u8] = b"saltysalt";
const IV: [u8; 16] = [b' '; 16];

pub struct Key([u8; 16]);

impl Key {
    pub fn derive(password: &[u8], rounds: NonZeroU32) -> Self {
        let mut key = [0; 16];
        pbkdf2::derive(pbkdf2::PBKDF2_HMAC_SHA1, rounds, SALT, password, &mut key);
        Self(key)
    }

    /// A wrong key may give noise.
    pub fn decrypt(&self, encrypted: &[u8]) -> Option<Vec<u8>> {
        let cipher = cbc::Decryptor::<aes::Aes128>::new(&self.0.into(), &IV.into());
        cipher.decrypt_padded::<Pkcs7>(&mut encrypted.to_vec()).ok().map(<[u8]>::to_vec)
    }
}
