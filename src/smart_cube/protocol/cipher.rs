//! The encryption of GAN's and MoYu's cubes: AES on the first 16 bytes of a message and then on its
//! last 16, with a key that differs from cube to cube.

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};

use crate::smart_cube::Address;

/// A maker's key and mask, before the address is mixed in.
pub type Secrets = [u128; 2];

pub struct Cipher {
    aes: Aes128,
    mask: [u8; 16],
}

impl Cipher {
    pub fn new(secrets: Secrets, address: Address) -> Self {
        let [key, mask] = secrets.map(|secret| {
            let mut bytes = secret.to_be_bytes();
            for (byte, added) in bytes.iter_mut().zip(address.reversed()) {
                *byte = ((u16::from(*byte) + u16::from(added)) % 255) as u8;
            }
            bytes
        });
        Self {
            aes: Aes128::new(&key.into()),
            mask,
        }
    }

    /// The message is first filled up with zeros to `length`, which is at least 16.
    pub fn encrypt(&self, plain: &[u8], length: usize) -> Vec<u8> {
        let mut message = plain.to_vec();
        message.resize(length, 0);
        for start in block_starts(length) {
            if let Some(block) = message[start..].first_chunk_mut() {
                self.apply_mask(block);
                self.aes.encrypt_block(block.into());
            }
        }
        message
    }

    /// Gives nothing for a message of less than one block.
    pub fn decrypt(&self, message: &[u8]) -> Option<Vec<u8>> {
        let mut plain = message.to_vec();
        for start in block_starts(plain.len()).rev() {
            let block = plain[start..].first_chunk_mut()?;
            self.aes.decrypt_block(block.into());
            self.apply_mask(block);
        }
        Some(plain)
    }

    fn apply_mask(&self, block: &mut [u8; 16]) {
        for (byte, mask) in block.iter_mut().zip(self.mask) {
            *byte ^= mask;
        }
    }
}

fn block_starts(length: usize) -> impl DoubleEndedIterator<Item = usize> {
    std::iter::once(0).chain((length > 16).then(|| length - 16))
}
