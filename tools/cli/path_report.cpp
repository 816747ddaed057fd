#include "path_report.hpp"

#include <fmt/core.h>

#include "json_line.hpp"
#include "output.hpp"
#include "words.hpp"

namespace wend::cli {
namespace {

void write_flight(JsonLine& json, const Flight& flight) {
    json.key("velocity").value(flight.velocity);
    json.key("time").value(flight.time);
    if (flight.steer_at < infinity) {
        json.key("steer_at").value(flight.steer_at);
        json.key("steer_to").value(flight.steer_to);
    }
    if (flight.ends_on_ladder) json.key("ends_on_ladder").flag(true);
}

std::string flight_text(const Flight& flight) {
    std::string text = fmt::format(" at {},{} for {:.3g} s", number_text(flight.velocity.x),
                                   number_text(flight.velocity.y), flight.time);
    if (flight.steer_at < infinity)
        text += fmt::format(", steering to {} after {:.3g} s", number_text(flight.steer_to), flight.steer_at);
    return flight.ends_on_ladder ? text + ", to a ladder" : text;
}

}  // namespace

void print_path_json(const Level& level, const Path& path) {
    const auto is_listed = [&](const Leg& leg) { return path.is_for_platformer || leg.door || leg.link; };
    JsonLine json;
    const auto write_leg = [&](const Leg& leg) {
        const auto number = static_cast<std::size_t>(&leg - path.legs.data());
        json.key("index").value(number);
        if (path.is_for_platformer) json.key("kind").value(to_string(leg.kind));
        if (const Flight* const flight = path.flight(number)) write_flight(json, *flight);
        if (leg.door) json.key("door").value(level[leg.door].name);
        if (leg.link) json.key("link").value(level[leg.link].name);
    };
    json.key("status").value(to_string(path.status));
    if (!path.points.empty()) {
        json.key("length").value(path.length);
        json.key("cost").value(path.cost);
        if (path.target.marker) json.key("marker").value(level[path.target.marker].name);
        json.key("points").list(path.points, [&](const Position& at) { json.value(level, at); });
    }
    if (std::ranges::any_of(path.legs, is_listed)) {
        json.key("legs").list(path.legs, [&](const Leg& leg) {
            if (is_listed(leg)) json.object([&] { write_leg(leg); });
        });
    }
    json.print();
}

void print_path_points(const Level& level, const Path& path) {
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const Leg leg = i == 0 ? Leg{} : path.legs[i - 1];
        std::string line = "  " + position_text(level, path.points[i]);
        if (i > 0 && path.is_for_platformer && !leg.link) line.append("  ").append(to_string(leg.kind));
        if (const Flight* const flight = i == 0 ? nullptr : path.flight(i - 1)) line += flight_text(*flight);
        if (leg.door) line += "  by door \"" + printable(level[leg.door].name) + '"';
        if (leg.link) line += "  by link \"" + printable(level[leg.link].name) + '"';
        print(line + '\n');
    }
}

}  // namespace wend::cli
