//! How much each client may ask of the server.

use crate::error::Refusal;
use crate::{Settings, lock};
use axum::http::HeaderMap;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const TEN_SECONDS: Duration = Duration::from_secs(10);
const HOUR: Duration = Duration::from_secs(60 * 60);
/// Clients are not forgotten while there are fewer than this.
const FEW_CLIENTS: usize = 1024;

/// An IPv4 address, or an IPv6 network, in which one machine can have any number of addresses.
/// Clients whose addresses are not known count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(Option<IpAddr>);

impl Client {
    fn at(address: Option<IpAddr>) -> Self {
        Self(address.map(|address| match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}

/// What one client has used.
///
/// A rate is kept as the time until which the client is in debt (the generic cell rate algorithm).
/// Each use adds its share of the period, and the debt may not exceed a whole one.
struct Account {
    requests: Instant,
    new_rooms: Instant,
    connections: usize,
}

#[derive(Default)]
struct Accounts {
    by_client: HashMap<Client, Account>,
    connections: usize,
    /// How many were left when clients were last forgotten.
    last_kept: usize,
}

impl Accounts {
    fn of(&mut self, client: Client) -> &mut Account {
        let now = Instant::now();
        if self.by_client.len() > 2 * self.last_kept + FEW_CLIENTS {
            self.by_client.retain(|_, account| {
                account.connections > 0 || account.requests.max(account.new_rooms) > now
            });
            self.last_kept = self.by_client.len();
        }
        self.by_client.entry(client).or_insert(Account {
            requests: now,
            new_rooms: now,
            connections: 0,
        })
    }
}

pub(crate) struct Clients {
    settings: Settings,
    accounts: Arc<Mutex<Accounts>>,
}

impl Clients {
    pub(crate) fn new(settings: Settings) -> Self {
        let accounts = Arc::default();
        Self { settings, accounts }
    }

    /// Who has sent a request. Only the last forwarded address is the proxy's own word.
    pub(crate) fn sender(&self, peer: Option<SocketAddr>, headers: &HeaderMap) -> Client {
        let forwarded = || {
            let header = headers.get_all("x-forwarded-for").iter().next_back()?;
            header
                .to_str()
                .ok()?
                .rsplit(',')
                .next()?
                .trim()
                .parse()
                .ok()
        };
        let forwarded = self.settings.is_behind_proxy.then(forwarded).flatten();
        Client::at(forwarded.or(peer.map(|peer| peer.ip())))
    }

    pub(crate) fn count_request(&self, client: Client) -> Result<(), Refusal> {
        let most = self.settings.requests_per_ten_seconds;
        if charge(
            &mut lock(&self.accounts).of(client).requests,
            most,
            TEN_SECONDS,
        ) {
            return Ok(());
        }
        let error = format!("Too many requests: the limit is {most} in ten seconds.");
        Err(Refusal::over_limit(error))
    }

    pub(crate) fn count_new_room(&self, client: Client) -> Result<(), Refusal> {
        let most = self.settings.new_rooms_per_hour;
        if charge(&mut lock(&self.accounts).of(client).new_rooms, most, HOUR) {
            return Ok(());
        }
        let error = format!("Too many new rooms: the limit is {most} in an hour.");
        Err(Refusal::over_limit(error))
    }

    /// Counts a connection that has just been accepted. Behind a proxy it is not yet known whose.
    pub(crate) fn accept(&self, peer: SocketAddr) -> Result<Connection, Refusal> {
        let client = Client::at(Some(peer.ip()));
        self.connect(Some(client).filter(|_| !self.settings.is_behind_proxy))
    }

    pub(crate) fn connect(&self, client: Option<Client>) -> Result<Connection, Refusal> {
        let mut accounts = lock(&self.accounts);
        let most = self.settings.connections;
        if accounts.connections >= most {
            let error = format!("The server is full: it has at most {most} connections.");
            return Err(Refusal::over_limit(error));
        }

        if let Some(client) = client {
            let account = accounts.of(client);
            let most = self.settings.connections_per_client;
            if account.connections >= most {
                let error = format!("Too many connections: the limit is {most} from one address.");
                return Err(Refusal::over_limit(error));
            }
            account.connections += 1;
        }
        accounts.connections += 1;
        Ok(Connection {
            accounts: Arc::clone(&self.accounts),
            client,
        })
    }
}

/// Adds one use to a debt, unless that would make more than `most` in a period.
fn charge(debt_ends: &mut Instant, most: u32, period: Duration) -> bool {
    let Some(cost) = period.checked_div(most) else {
        return false;
    };
    let now = Instant::now();
    let ends = now.max(*debt_ends) + cost;
    let is_allowed = ends <= now + period;
    if is_allowed {
        *debt_ends = ends;
    }
    is_allowed
}

/// A connection counts until this is dropped.
pub(crate) struct Connection {
    accounts: Arc<Mutex<Accounts>>,
    client: Option<Client>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        let mut accounts = lock(&self.accounts);
        accounts.connections -= 1;
        if let Some(client) = self.client {
            accounts.of(client).connections -= 1;
        }
    }
}
