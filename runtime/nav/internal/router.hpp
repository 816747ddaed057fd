#pragma once

#include "budget.hpp"
#include "question.hpp"

namespace wend {

/// One means of answering a `Question`: the navmesh or the navgraph. It keeps to the scene as it was when it set out.
class Router {
public:
    Router() = default;
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    virtual ~Router() = default;

    /// Forgets the last search.
    virtual void clear() = 0;
    /// Starts on the question, in the scene as it is now. The question's agent exists.
    virtual void set_out() = 0;
    /// Returns whether it has an answer, and false if the budget ran out first.
    virtual bool advance(Budget& budget, TargetTest test) = 0;
    /// Whether that answer is fit to hand over in the scene as it is now. If `is_patient`, one that says "no way there"
    /// is unfit once a way may have opened.
    virtual bool still_holds(bool is_patient) = 0;
    virtual void write(Path& path) = 0;

    virtual std::size_t expanded() const = 0;
    virtual void draw_explored(FloorId floor, Canvas& canvas) const = 0;
};

}  // namespace wend
