#include "playback.hpp"

namespace wend::editor {

Result<Playback> Playback::start(const Level& level, std::size_t budget) {
    Result<std::unique_ptr<sandbox::Game>> game = sandbox::Game::start(level);
    if (!game) return game.error();
    return Playback{std::move(*game), budget};
}

Playback::Playback(std::unique_ptr<sandbox::Game> game, std::size_t budget)
    : game_{std::move(game)}, budget_{budget}, journal_{game_->world().level()} {
    keep(true);
}

void Playback::keep(bool is_meddled) {
    const std::span<const std::byte> bytes = game_->world().snapshot().save();
    keyframes_[tick()] = {{bytes.begin(), bytes.end()}, is_meddled};
    if (is_meddled || length() / interval_ * bytes.size() <= budget_) return;
    interval_ *= 2;
    std::erase_if(keyframes_,
                  [&](const auto& entry) { return entry.first % interval_ != 0 && !entry.second.is_meddled; });
}

void Playback::restore(const Keyframe& keyframe) {
    if (const Result<void> restored = game_->world().snapshot().restore(keyframe.bytes); !restored)
        abort_on_unchecked(restored.error());
}

void Playback::forget_future() {
    inputs_.resize(tick());
    journal_.forget_after(tick());
    keyframes_.erase(keyframes_.upper_bound(tick()), keyframes_.end());
}

void Playback::step(const std::optional<sandbox::Input>& input) {
    if (tick() < length() && input && *input != inputs_[tick()]) forget_future();
    const bool is_new = tick() == length();
    if (is_new) inputs_.push_back(input ? *input : game_->script());
    const Inhabitant* const watched = game_->world().find(watched_);
    game_->world().crowd().watch(watched ? watched->body : AgentHandle{});
    Journal::prepare(*game_, watched_);
    game_->step(inputs_[tick()]);
    if (is_new) journal_.record(*game_);

    const auto known = keyframes_.find(tick());
    if (known == keyframes_.end() && tick() % interval_ == 0) keep(false);
    if (known != keyframes_.end() && known->second.is_meddled) restore(known->second);
}

void Playback::seek(std::uint64_t to) {
    to = std::clamp(to, first(), length());
    // From a tick before, if there is one, so that the last step's pulls and events are there to be seen.
    const auto& [start, keyframe] = to == first() ? *keyframes_.begin() : *std::prev(keyframes_.lower_bound(to));
    if (tick() >= to || tick() < start) restore(keyframe);
    while (tick() < to) step();
}

void Playback::meddle(FunctionRef<void(sandbox::Game&)> change) {
    forget_future();
    change(*game_);
    keep(true);
}

Result<void> Playback::reload(const Brain& brain, std::string_view name) {
    if (Result<void> done = journal_.reload(*game_, brain, name); !done) return done;
    forget_future();
    keyframes_.clear();
    keep(true);
    return {};
}

void Playback::watch(Entity who) {
    if (std::exchange(watched_, who) != who) seek(tick());
}

}  // namespace wend::editor
