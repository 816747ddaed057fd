#pragma once

#include <stdexcept>

#include "pester.hpp"
#include "random.hpp"

namespace wend::test {

/// The arguments of a careless game: mostly plausible, and now and then anything at all.
class Whims : public Random {
public:
    explicit Whims(const Pestering& pestering, const Catalog& catalog = {})
        : Random{pestering.seed}, catalog_{catalog}, expects_sense_{pestering.expects_sense} {}

    double number(double usual) {
        constexpr double nan = std::numeric_limits<double>::quiet_NaN();
        constexpr std::array odd{nan, infinity, -infinity, 0.0, -1.0, 1e308, -1e308, 1e150, 1e30, -3e9, 1e-30, 5e-324};
        return one_in(12) ? odd[below(odd.size())] : usual;
    }
    double length() { return number(between(0, 3) * catalog_.spacing.x); }
    double range() { return number(between(0, 20) * catalog_.spacing.x); }
    double dt() { return number(between(0, 0.1)); }
    bool flag() { return one_in(2); }
    Vec2 vector() { return {number(between(-2, 2)), number(between(-2, 2))}; }

    template <class T>
    Id<T> id(const Table<T>& table) {
        return one_in(16) ? Id<T>{} : Id<T>{one_in(16) || table.empty() ? table.size() : below(table.size())};
    }

    Position position() {
        const FloorId floor = id(catalog_.floors);
        const Box box = catalog_.floors.has(floor) ? catalog_.floors[floor].bounds : Box{{0, 0}, {9, 9}};
        const auto coordinate = [this](double low, double high) {
            return number(one_in(4) ? std::round(between(low, high)) : between(low, high));
        };
        return {coordinate(box.min.x, box.max.x), coordinate(box.min.y, box.max.y), floor};
    }

    /// They last until the next call.
    std::span<const Vec2> points() {
        for (Vec2& point : points_) point = vector();
        return std::span{points_}.first(below(points_.size() + 1));
    }

    Value value() {
        const std::array<Value, 7> values{
            Value{}, flag(), std::numeric_limits<std::int64_t>::min(), number(1), position(), Entity{below(8)}, "gate"};
        return values[below(values.size())];
    }

    /// Its spans last until the next call.
    PathOptions path_options() {
        cost_ = {id(catalog_.kinds), number(between(0.5, 3))};
        door_ = id(catalog_.doors);
        key_ = id(catalog_.keys);
        const auto perhaps = [this](const auto& item) { return std::span{&item, one_in(4) ? 1U : 0U}; };
        return {.via = static_cast<Via>(below(3)),
                .filter = {perhaps(cost_), perhaps(cost_.kind), perhaps(door_), perhaps(key_)},
                .smoothing = static_cast<Smoothing>(below(3)),
                .allow_partial = flag(),
                .method = static_cast<Method>(below(3))};
    }

    /// One that has been given out, and may have gone stale; or one that never was.
    template <class Tag>
    Handle<Tag> among(const std::vector<Handle<Tag>>& handles) {
        if (handles.empty() || one_in(16)) return one_in(2) ? Handle<Tag>{} : Handle<Tag>{1000, 7};
        return handles[below(handles.size())];
    }

    /// Calls one of them.
    void any_of(auto... calls) {
        std::size_t left = below(sizeof...(calls));
        ((left-- == 0 ? static_cast<void>(calls()) : void()), ...);
    }

    void expect(bool holds, const std::string& otherwise) const {
        if (!holds && expects_sense_) throw std::runtime_error{otherwise};
    }
    void expect_finite(Vec2 point, const char* what) const {
        if (!is_finite(point)) expect(false, std::string{what} + " is not finite");
    }

    void change(Scene& scene) {
        any_of([&] { scene.set_open(id(catalog_.doors), flag()); }, [&] { scene.set_on(id(catalog_.links), flag()); },
               [&] { scene.set_on(id(catalog_.lights), flag()); },
               [&] { scene.set_broken(id(catalog_.lights), flag()); }, [&] { scene.press(id(catalog_.switches)); },
               [&] { scene.set_cost(id(catalog_.areas), number(2)); },
               [&] { blockers_.push_back(scene.add_blocker({position(), points(), length() / 3, vector(), flag()})); },
               [&] { scene.move_blocker(among(blockers_), position(), vector()); },
               [&] { scene.remove_blocker(among(blockers_)); },
               [&] { scene.remove_blocker(blockers_.empty() ? BlockerHandle{} : blockers_.back()); },
               [&] { smoke_.push_back(scene.add_smoke({position(), points(), length()})); },
               [&] { scene.move_smoke(among(smoke_), position()); }, [&] { scene.remove_smoke(among(smoke_)); });
    }

private:
    Catalog catalog_;
    bool expects_sense_;
    std::array<Vec2, 4> points_{};
    KindCost cost_;
    DoorId door_;
    KeyId key_;
    std::vector<BlockerHandle> blockers_;
    std::vector<SmokeHandle> smoke_;
};

struct BlankCanvas : Canvas {
    void line(Vec2 /*from*/, Vec2 /*to*/, Ink /*ink*/) override {}
    void polygon(std::span<const Vec2> /*corners*/, Ink /*ink*/) override {}
    void dot(Vec2 /*at*/, Ink /*ink*/) override {}
    void label(Vec2 /*at*/, std::string_view /*text*/, Ink /*ink*/) override {}
};

}  // namespace wend::test
