#pragma once

#include <map>

#include <wend/base/function_ref.hpp>
#include <wend/decide/brains.hpp>

namespace wend::test {

/// `text` is a brain's JSON or XML. It throws, with the diagnostics, if that does not bake.
std::vector<std::byte> brain_bytes(std::string_view text);
Brain baked_brain(std::string_view text);
/// All that reading and baking it has to say, a line each.
std::string said_of_brain(std::string_view text);

/// A brain with this root, the flags p, q and r, which start false, and the integer n. `more` is more keys of the
/// document, each followed by a comma.
std::string brain_with(std::string_view root, std::string_view more = "");
/// Version 4 XML with this one tree.
std::string tree_with(std::string_view node);

/// One thinker, whose actions `a` to `e` give the statuses that they are scripted to, and a log of what they were
/// asked.
class Puppet {
public:
    /// For each action, letters from R, S, F and K, of which the last repeats. One with no script runs for ever.
    using Scripts = std::map<char, std::string>;

    explicit Puppet(std::string_view brain, Scripts scripts = {}, FunctionRef<void(Registry&)> add_more = {});
    Puppet(const Puppet&) = delete;
    Puppet& operator=(const Puppet&) = delete;
    ~Puppet() = default;

    /// An update, as words: "A" for an action's first tick, "a" for a later one, "!a" for its being interrupted, and
    /// what `log('word')` was given. It ends with the status of the root, as in ":R".
    std::string tick(double dt = 1);
    /// So many, joined by " | ".
    std::string ticks(int count, double dt = 1);
    /// The words since the last tick.
    std::string take_log();

    Puppet& set(Name key, const Value& value);
    Value operator[](Name key) const { return brains.get(self, key); }

    Registry registry;
    Brains brains{registry};
    ThinkerHandle self;
    std::vector<BrainEvent> events;

private:
    template <char letter>
    struct Scripted;

    void log(std::string_view word);

    Scripts scripts_;
    std::string log_;
};

}  // namespace wend::test
