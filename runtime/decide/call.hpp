#pragma once

#include <wend/core/random.hpp>
#include <wend/decide/brain_types.hpp>

namespace wend {

namespace decide {
class Run;
struct Site;
struct Step;
}  // namespace decide

/// What the game's code is given when a brain calls it. It lasts only for that call.
class Call {
public:
    /// An argument, by its parameter's place or name, and of that one's type. It is worked out at each reading, so an
    /// action sees it change. If there is no such parameter, it is not set.
    Value operator[](std::size_t place) const;
    Value operator[](Name parameter) const;
    /// Writes to the key that was given for a parameter. False if none was, or the type does not fit.
    bool set(Name parameter, const Value& value);

    /// Any key of the thinker's, as `Brains::get` and `set`.
    Value key(Name name) const;
    bool set_key(Name name, const Value& value);

    Entity self() const;
    ThinkerHandle thinker() const;
    const Temperament& temperament() const;
    /// The thinker's own.
    Rng& rng();
    double time() const;
    /// Since the thinker last thought.
    double dt() const;
    /// As `Brains::spelling`.
    std::string_view spelling(Name name) const;

    /// The spelling of an argument that is a name, as for `Level::door`.
    std::string_view text(Name parameter) const { return spelling((*this)[parameter].name()); }
    /// Gives `failure`, and has the trace say why. The text must last, as a literal does.
    Status fail(std::string_view why);

    /// Whether this is the think in which the action starts.
    bool is_first() const { return is_first_; }
    /// In `stop`, how it ended: `running` if it was interrupted.
    Status outcome() const { return outcome_; }

    /// For a control, in `start` and `tick`. A child that has ended starts afresh at its next tick, and those that are
    /// running when the control ends are stopped. One that is not there fails.
    std::size_t children() const;
    Status tick_child(std::size_t child);
    void stop_child(std::size_t child);
    bool is_running(std::size_t child) const;

    /// For Wend's own modules.
    Call(decide::Run& run, const decide::Site& site, const decide::Step* control = nullptr, bool is_first = false,
         Status outcome = Status::running)
        : run_{run}, site_{site}, control_{control}, is_first_{is_first}, outcome_{outcome} {}
    decide::Run& run() const { return run_; }

private:
    decide::Run& run_;
    const decide::Site& site_;
    const decide::Step* control_;
    bool is_first_;
    Status outcome_;
};

}  // namespace wend
