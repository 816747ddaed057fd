#pragma once

#include <initializer_list>

#include <wend/decide/brain.hpp>
#include <wend/decide/evolution.hpp>

namespace wend {

/// The numbers of a brain that an `Evolution` is to change.
class Genome {
public:
    /// Each name is that of a neural network, for all its weights; or of a key that is a number or an integer, such as
    /// `bias.flee`, for its start.
    static Result<Genome> of(const Brain& brain, std::span<const std::string_view> names,
                             Memory memory = default_memory());
    static Result<Genome> of(const Brain& brain, std::initializer_list<std::string_view> names,
                             Memory memory = default_memory()) {
        return of(brain, std::span{names}, memory);
    }

    /// In the order of the names. A weight's spread is 1, and a key's is half its start, or else 1. Change them as you
    /// like.
    std::span<Gene> genes() { return genes_; }
    std::span<const Gene> genes() const { return genes_; }

    /// The brain with those numbers, which shares the rest of its data. Any number of threads may call this, if the
    /// memory allows. Genes that are missing, or not finite, stay as they were.
    Brain express(std::span<const double> genes) const;

private:
    /// A network, or else a key.
    struct Locus {
        bool is_network = false;
        std::uint32_t index = 0;
    };

    Genome(Brain brain, Memory memory) : brain_{std::move(brain)}, loci_{memory}, genes_{memory} {}

    Brain brain_;
    std::pmr::vector<Locus> loci_;
    std::pmr::vector<Gene> genes_;
};

}  // namespace wend
