#include "graph_layout.hpp"

#include <numeric>

#include <wend/editor/json/numbers.hpp>

#include "cards.hpp"

namespace wend::editor {
namespace {

/// For each card, its column; and the cards in the order in which they were reached.
std::pair<std::vector<std::size_t>, std::vector<std::size_t>> columns_of(const Web& web) {
    const std::size_t count = web.cards.size();
    std::vector<std::vector<std::size_t>> next(count);
    for (const Web::Tie& tie : web.ties) next[tie.from].push_back(tie.to);
    std::vector<std::size_t> column(count, no_index);
    std::vector<std::size_t> order;
    const auto reach = [&](std::size_t card, std::size_t at) {
        if (column[card] != no_index) return;
        column[card] = at;
        order.push_back(card);
    };
    for (const std::size_t first : web.firsts) reach(first, 0);
    for (std::size_t done = 0, stray = 0; done < count; ++done) {
        while (done == order.size()) reach(stray++, 0);
        for (const std::size_t to : next[order[done]]) reach(to, column[order[done]] + 1);
    }
    if (!web.is_ordered) return {column, order};

    // A depth-first search ends each card after all that it leads to, but for the ties that close a circle.
    std::vector<std::size_t> ended(count, no_index);
    std::vector<std::size_t> by_ending;
    std::vector<std::size_t> tried(count, no_index);
    for (const std::size_t start : order) {
        for (std::vector stack(tried[start] == no_index ? 1 : 0, start); !stack.empty();) {
            const std::size_t card = stack.back();
            tried[card] = tried[card] == no_index ? 0 : tried[card] + 1;
            if (tried[card] == next[card].size()) {
                ended[card] = by_ending.size();
                by_ending.push_back(card);
                stack.pop_back();
            } else if (tried[next[card][tried[card]]] == no_index) {
                stack.push_back(next[card][tried[card]]);
            }
        }
    }
    for (auto card = by_ending.rbegin(); card != by_ending.rend(); ++card) {
        for (const std::size_t to : next[*card]) {
            if (ended[to] < ended[*card]) column[to] = std::max(column[to], column[*card] + 1);
        }
    }
    return {column, order};
}

void place_in_columns(Web& web, const std::vector<bool>& is_placed, double top) {
    constexpr Vec2 gap{76, 26};
    const auto [column, order] = columns_of(web);
    std::map<std::size_t, std::vector<Card*>> columns;
    for (const std::size_t card : order) {
        if (!is_placed[card]) columns[column[card]].push_back(&web.cards[card]);
    }
    const auto height_of = [&](const std::vector<Card*>& cards) {
        return std::accumulate(cards.begin(), cards.end(), 0.0,
                               [&](double sum, const Card* card) { return sum + card->box.size().y + gap.y; });
    };
    double tallest = 0;
    for (const auto& [number, cards] : columns) tallest = std::max(tallest, height_of(cards));
    double x = 0;
    for (const auto& [number, cards] : columns) {
        Vec2 corner{x, top + std::round((tallest - height_of(cards)) / 2)};
        for (Card* card : cards) {
            place(*card, corner);
            corner.y = card->box.max.y + gap.y;
            x = std::max(x, card->box.max.x + gap.x);
        }
    }
}

/// It leaves and arrives by whichever sides face each other.
Wire wire_for(const Web::Tie& tie, const Web& web) {
    const Card& from = web.cards[tie.from];
    const Card& to = web.cards[tie.to];
    const bool is_ahead = to.box.min.x > from.box.max.x;
    const bool is_behind = to.box.max.x < from.box.min.x;
    const Vec2 start{is_behind ? from.box.min.x : from.box.max.x,
                     tie.row ? from.rows[*tie.row].box.centre().y : from.box.min.y + metrics::header / 2};
    const Vec2 end{is_ahead ? to.box.min.x : to.box.max.x, to.box.min.y + metrics::header / 2};
    const double reach = is_ahead || is_behind ? std::max(std::abs(end.x - start.x) / 2, 36.0)
                                               : std::min(36 + std::abs(end.y - start.y) / 10, 80.0);
    const double rim = std::max(start.x, end.x) + reach;
    const Vec2 out{is_ahead ? start.x + reach : is_behind ? start.x - reach : rim, start.y};
    const Vec2 in{is_ahead ? end.x - reach : is_behind ? end.x + reach : rim, end.y};
    return {{start, out, in, end}, to.colour, tie.address};
}

/// Bowed up or down by the least that keeps it clear of the cards, or else so that the least of it is hidden.
Wire bowed(const Wire& straight, std::span<const Card> cards) {
    constexpr int samples = 32;
    constexpr int most_bows = 12;
    Box reach;
    for (const Vec2 point : straight.curve) reach.add(point);
    std::vector<Box> between;
    for (const Card& card : cards) {
        const bool is_an_end = card.box.contains(straight.curve[0]) || card.box.contains(straight.curve[3]);
        if (card.box.max.x > reach.min.x && card.box.min.x < reach.max.x)
            between.push_back(card.box.grown(is_an_end ? -1 : 7));
    }
    std::pair best{samples, straight};
    for (int i = 0; i <= 2 * most_bows && best.first > 0; ++i) {
        Wire wire = straight;
        const int bow = (i + 1) / 2 * (i % 2 == 0 ? -28 : 28);
        for (const std::size_t control : {1U, 2U}) wire.curve[control].y += bow;
        int hidden = 0;
        for (int step = 1; step < samples; ++step) {
            const Vec2 point = wire.at(static_cast<double>(step) / samples);
            hidden += std::ranges::any_of(between, [&](const Box& box) { return box.contains(point); }) ? 1 : 0;
        }
        if (hidden < best.first) best = {hidden, wire};
    }
    return best.second;
}

}  // namespace

Diagram lay_out(Web web, const Json& positions) {
    constexpr double farthest = 1e6;
    std::vector<bool> is_placed;
    Box taken;
    for (Card& card : web.cards) {
        const std::optional<Vec2> corner = point_in(positions[card.key]);
        is_placed.push_back(corner && std::abs(corner->x) < farthest && std::abs(corner->y) < farthest);
        place(card, is_placed.back() ? *corner : Vec2{});
        if (is_placed.back()) taken.add(card.box);
    }
    place_in_columns(web, is_placed, taken.empty() ? 0 : taken.max.y + 30);
    Diagram diagram{.is_graph = true};
    for (const Web::Tie& tie : web.ties) diagram.wires.push_back(wire_for(tie, web));
    if (constexpr std::size_t most_work = 6000; web.ties.size() * web.cards.size() <= most_work) {
        for (Wire& wire : diagram.wires) wire = bowed(wire, web.cards);
    }
    diagram.cards = std::move(web.cards);
    return diagram;
}

}  // namespace wend::editor
