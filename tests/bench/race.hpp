#pragma once

#include <algorithm>
#include <array>
#include <ctime>
#include <span>
#include <vector>

namespace wend::test {

/// By the processor's clock, which stops while another program runs. Too coarse for work of a few microseconds.
double microseconds_spent(auto work) {
    const std::clock_t start = std::clock();
    work();
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Mean microseconds a query.
struct RaceTimes {
    double peer = 0;
    double ours = 0;

    double ratio() const { return peer / ours; }
};

/// Times two ways of answering the same queries. They take turns, a batch at a time, so that a machine that drifts
/// slows both. Each batch counts for the median of three passes; a pass goes through all the batches, so that none is
/// met again while it is still in the cache.
template <class Query>
RaceTimes race(const std::vector<Query>& queries, auto peer, auto ours) {
    constexpr std::size_t batch_size = 100;
    using Passes = std::array<double, 3>;
    const auto time = [&](std::size_t batch, auto& answer) {
        const std::span rest = std::span{queries}.subspan(batch * batch_size);
        return microseconds_spent(
            [&] { std::ranges::for_each(rest.first(std::min(batch_size, rest.size())), answer); });
    };
    const auto mean = [&](std::vector<Passes>& batches) {
        double sum = 0;
        for (Passes& passes : batches) {
            std::ranges::sort(passes);
            sum += passes[1];
        }
        return sum / static_cast<double>(queries.size());
    };

    std::vector<Passes> peer_times((queries.size() + batch_size - 1) / batch_size);
    std::vector<Passes> our_times = peer_times;
    for (std::size_t pass = 0; pass < Passes{}.size(); ++pass) {
        for (std::size_t batch = 0; batch < peer_times.size(); ++batch) {
            peer_times[batch][pass] = time(batch, peer);
            our_times[batch][pass] = time(batch, ours);
        }
    }
    return {mean(peer_times), mean(our_times)};
}

}  // namespace wend::test
