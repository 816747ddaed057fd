// Gives that game guards who patrol, hear and chase, from the modules alone. Run with "save", it plays to the end and
// writes a save file on the way; with "load", it must come to the same end from that file.

#include "museum.hpp"

#include <cstdio>
#include <new>

#include <wend/act/troupe.hpp>
#include <wend/core/snapshot.hpp>

namespace {

void insist(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "expected that %s\n", what);
    std::_Exit(EXIT_FAILURE);
}

void* forbid_new() {
    insist(false, "nothing would call the global new");
    return nullptr;
}

}  // namespace

// clang-format off
void* operator new(std::size_t) { return forbid_new(); }
void* operator new(std::size_t, std::align_val_t) { return forbid_new(); }
// clang-format on

namespace {

wend::Position place_of(const museum::Thing& thing) {
    return {thing.x, museum::height - thing.y};
}

class Guards {
public:
    Guards(const wend::Level& level, const museum::State& game, wend::Memory heap)
        : scene_{level, heap},
          crowd_{scene_, heap},
          senses_{scene_, heap},
          registry_{heap},
          troupe_{registry_, {scene_, crowd_, &senses_}, heap},
          brains_{registry_, heap},
          snapshot_{heap} {
        snapshot_.include("scene", scene_);
        snapshot_.include("crowd", crowd_);
        snapshot_.include("senses", senses_);
        snapshot_.include("troupe", troupe_);
        snapshot_.include("brains", brains_);

        const wend::BrainId brain = *brains_.bind(*wend::Brain::load(*level.brain("guard"), heap));
        visitor_ = senses_.add({.position = place_of(game.things[0]), .team = 1, .radius = 0.3, .user = 0});
        troupe_.add({.user = 0, .actor = visitor_});
        for (std::uint64_t id = 1; id < game.things.size(); ++id) {
            const wend::Position at = place_of(game.things[id]);
            troupe_.add({.user = id,
                         .body = crowd_.add({.position = at, .user = id}),
                         .actor = senses_.add({.position = at, .observer = *level.observer("guard"), .user = id}),
                         .route = *level.route("round")});
            brains_.add({.brain = brain, .user = id});
        }
    }

    void hear(const museum::Thing& thing) {
        senses_.add_source({.kind = *scene_.level().interest("loud_noise"), .at = place_of(thing), .range = 60});
    }

    /// Tells Wend where everyone is, and the guards where they want to go.
    void think(museum::State& game) {
        senses_.move(visitor_, place_of(game.things[0]), {});
        for (std::uint64_t id = 1; id < game.things.size(); ++id) {
            const museum::Thing& guard = game.things[id];
            crowd_.place(troupe_.performer(id)->body, place_of(guard), {guard.speed_x, -guard.speed_y});
        }
        senses_.update(museum::tick);
        for (const wend::BrainEvent& event : brains_.update(museum::tick))
            game.captures += event.name == "caught" ? 1 : 0;
        troupe_.update(museum::tick, crowd_.step(museum::tick));
        for (std::uint64_t id = 1; id < game.things.size(); ++id) {
            const wend::Vec2 wish = crowd_.desired_velocity(troupe_.performer(id)->body);
            game.things[id].wish_x = static_cast<float>(wish.x);
            game.things[id].wish_y = static_cast<float>(-wish.y);
        }
    }

    wend::Snapshot& snapshot() { return snapshot_; }

private:
    wend::Scene scene_;
    wend::Crowd crowd_;
    wend::Senses senses_;
    wend::Registry registry_;
    wend::Troupe troupe_;
    wend::Brains brains_;
    wend::Snapshot snapshot_;
    wend::ActorHandle visitor_;
};

std::pmr::vector<std::byte> read_all(const char* path, wend::Memory heap) {
    std::pmr::vector<std::byte> bytes(1'000'000, heap);
    std::FILE* const file = std::fopen(path, "rb");
    insist(file != nullptr, "the file would be there");
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
    std::fclose(file);
    return bytes;
}

void write_all(const char* path, std::span<const std::byte> first, std::span<const std::byte> second = {}) {
    std::FILE* const file = std::fopen(path, "wb");
    insist(file != nullptr, "the file could be written");
    for (const std::span<const std::byte> bytes : {first, second}) {
        if (!bytes.empty()) std::fwrite(bytes.data(), 1, bytes.size(), file);
    }
    std::fclose(file);
}

museum::Heap heap;

}  // namespace

int main(int argc, char** argv) {
    const bool loads = argc > 1 && std::string_view{argv[1]} == "load";
    museum::State game;
    Guards guards{*wend::Level::load(read_all("museum.wend", &heap), &heap), game, &heap};
    if (loads) {
        const auto saved = read_all("museum.sav", &heap);
        std::memcpy(&game, saved.data(), sizeof game);
        insist(bool{guards.snapshot().restore(std::span{saved}.subspan(sizeof game))}, "the guards would be restored");
    }

    while (game.ticks < 2000) {
        if (game.ticks == 500) {
            insist(game.things[1].x > 7 && game.things[2].x < 5 && game.captures == 0,
                   "the guards would go round their route");
            guards.hear({22, 8});
        }
        if (game.ticks == 600 && !loads)
            write_all("museum.sav", std::as_bytes(std::span{&game, 1}), guards.snapshot().save());
        guards.think(game);
        game.simulate();
    }
    insist(game.captures > 0, "a guard would come round the partition to the noise, see the visitor and catch him");

    const std::uint64_t hash = guards.snapshot().hash();
    const auto end = std::as_bytes(std::span{&hash, 1});
    loads ? insist(std::ranges::equal(read_all("museum.end", &heap), end), "a loaded game would end as the first did")
          : write_all("museum.end", end);
}
