//! Counting the connections and requests of each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use ludoteca_core::msg;
use ludoteca_service::Refusal;

use crate::limits::{Bucket, CONNECTIONS_PER_ADDRESS, REQUESTS};

#[derive(Default)]
pub struct RateLimiter(Mutex<HashMap<IpAddr, ClientUsage>>);

struct ClientUsage {
    connections: usize,
    requests: Bucket,
}

/// One of an address's connections, until it is dropped.
pub struct Permit {
    limiter: Arc<RateLimiter>,
    address: IpAddr,
}

impl RateLimiter {
    fn allowances(&self) -> MutexGuard<'_, HashMap<IpAddr, ClientUsage>> {
        self.0.lock().expect("nothing panics while counting")
    }

    pub fn admit(self: &Arc<RateLimiter>, address: IpAddr) -> Result<Permit, Refusal> {
        // One home has a whole /64 of IPv6.
        let address = match address.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        };
        let (mut allowances, now) = (self.allowances(), Instant::now());
        if allowances.len() == allowances.capacity() {
            allowances.retain(|_, known| known.connections > 0 || !known.requests.is_full(now));
        }
        let fresh = ClientUsage { connections: 0, requests: Bucket::new(now) };
        let usage = allowances.entry(address).or_insert(fresh);
        if usage.connections == CONNECTIONS_PER_ADDRESS {
            return Err(Refusal::too_many(msg!("web-address-full", max = CONNECTIONS_PER_ADDRESS)));
        }
        usage.connections += 1;
        Ok(Permit { limiter: self.clone(), address })
    }
}

impl Permit {
    fn with<T>(&self, work: impl FnOnce(&mut ClientUsage) -> T) -> T {
        work(self.limiter.allowances().get_mut(&self.address).expect("a permit keeps its address"))
    }

    pub fn spend(&self, cost: u32) -> Result<(), Refusal> {
        let fits = self.with(|own| own.requests.spend(REQUESTS, cost, Instant::now()));
        fits.then_some(()).ok_or_else(|| Refusal::too_many(msg!("web-too-fast")))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.with(|own| own.connections -= 1);
    }
}
