#pragma once

#include <map>

#include <wend/sandbox/game.hpp>

namespace wend::editor {

/// A change in what a thinker is doing.
struct Switchover {
    enum class Kind : std::uint8_t { state, goal, action, plan, message };

    std::uint64_t tick = 0;
    Kind kind = Kind::action;
    std::string what;
    std::string why;
    std::uint32_t node = 0;  ///< Its place in the brain.
    std::uint32_t colour = 0;
};

/// Keeps each thinker's switches, from the traces of a game.
class Journal {
public:
    explicit Journal(const Level& level);

    /// The one that those of that name are running, or null.
    const Brain* brain(std::string_view name) const;
    /// Gives them another.
    Result<void> reload(sandbox::Game& game, const Brain& brain, std::string_view name);

    /// Before each step. In a large crowd only `watched` is traced.
    static void prepare(sandbox::Game& game, Entity watched);
    /// After each that is played for the first time.
    void record(sandbox::Game& game);
    void forget_after(std::uint64_t tick);

    std::span<const Switchover> of(Entity who) const;

private:
    void record(sandbox::Game& game, const Inhabitant& who, std::span<const TraceEntry* const> entries);

    std::map<std::string, Brain, std::less<>> brains_;
    std::map<std::uint64_t, std::vector<Switchover>> switches_;
};

}  // namespace wend::editor
