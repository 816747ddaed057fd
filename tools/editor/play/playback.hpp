#pragma once

#include <map>

#include <wend/sandbox/game.hpp>

#include "journal.hpp"

namespace wend::editor {

/// A sample game that can go back to any tick that it has been through. It keeps each tick's input and a snapshot every
/// so often, and gets to the ticks between by playing them again.
class Playback {
public:
    /// Snapshots are thinned out to stay within so many bytes.
    static Result<Playback> start(const Level& level, std::size_t budget = 256'000'000);

    sandbox::Game& game() { return *game_; }
    const sandbox::Game& game() const { return *game_; }
    std::uint64_t tick() const { return game_->world().ticks(); }
    /// The last tick that has been played.
    std::uint64_t length() const { return inputs_.size(); }

    /// With no input, it is as it was the last time through, or else as the game's script says.
    /// If it differs from the last time, what came after is forgotten.
    void step(const std::optional<sandbox::Input>& input = {});
    void seek(std::uint64_t to);
    /// For a change from outside the rules, such as a door that is clicked. What came after is forgotten.
    void meddle(FunctionRef<void(sandbox::Game&)> change);

    /// The earliest tick that it can go back to.
    std::uint64_t first() const { return keyframes_.begin()->first; }

    /// Gives those who have the brain of that name this one. What came before is forgotten, as it would not fit.
    Result<void> reload(const Brain& brain, std::string_view name);
    const Journal& journal() const { return journal_; }

    /// The crowd keeps that one's pulls.
    void watch(Entity who);

private:
    struct Keyframe {
        std::vector<std::byte> bytes;
        bool is_meddled = false;  ///< Playing cannot get here, so it must be kept.
    };

    Playback(std::unique_ptr<sandbox::Game> game, std::size_t budget);
    void keep(bool is_meddled);
    void restore(const Keyframe& keyframe);
    void forget_future();

    std::unique_ptr<sandbox::Game> game_;
    std::vector<sandbox::Input> inputs_;  ///< The one at `n` leads from tick `n`.
    std::map<std::uint64_t, Keyframe> keyframes_;
    std::uint64_t interval_ = sandbox::ticks_a_second;
    std::size_t budget_;
    Journal journal_;
    Entity watched_;
};

}  // namespace wend::editor
