#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wend/record/record.hpp>

#include "level_files.hpp"
#include "sources.hpp"
#include "stage_clock.hpp"

namespace wend::cli {

enum class Status {
    stale,    ///< Yet to be baked.
    skipped,  ///< Already up to date.
    baked,
    failed,
};

/// One .wend file.
struct Product {
    std::string level;  ///< Empty if it stands for the whole source.
    std::string path;
    Status status = Status::stale;
    std::vector<source::Diagnostic> diagnostics;  ///< Of its own bake, besides those of its task's origin.

    std::optional<source::Level> unbaked;  ///< From when its source is read until it is baked.
    std::optional<source::Brain> brain;    ///< In place of that.
    StageClock clock;
    std::size_t size = 0;
    std::optional<LevelFile> file;  ///< Kept only if it is to be reported in full.
};

/// One source, and what has come of it so far.
struct Task {
    Source source;
    record::Origin origin;
    std::vector<Product> products;  ///< None if the source was refused or passed over.
    std::string why_stale;          ///< Empty if nothing had changed.
    bool is_passed_over = false;

    bool failed() const {
        return products.empty() ? !is_passed_over : std::ranges::count(products, Status::failed, &Product::status) > 0;
    }
};

}  // namespace wend::cli
