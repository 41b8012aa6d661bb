//! Filling one of the server's queues.

use futures_util::{StreamExt, stream::FuturesUnordered};

use super::{Page, in_time};

/// Keeps `concurrency` numbered requests in flight until one is refused, so it does not matter how
/// soon the first ones are answered. Gives the refusal, and the requests that are still in flight.
pub async fn flood_until_refused<Request: Future<Output = Page>>(
    concurrency: usize,
    request: impl Fn(usize) -> Request,
) -> (Page, FuturesUnordered<Request>) {
    let mut requests = (0..).map(request);
    let mut in_flight: FuturesUnordered<_> = requests.by_ref().take(concurrency).collect();
    let flood = async {
        loop {
            let answer = in_flight.next().await.unwrap();
            if answer.status != 200 {
                return answer;
            }
            in_flight.extend(requests.next());
        }
    };
    (in_time("a request is refused", flood).await, in_flight)
}
