#include "genome.hpp"

#include <bit>

#include <wend/baked/internal/brain.hpp>

#include "internal/judge/find_named.hpp"

namespace wend {
namespace {

struct Variant {
    Variant(Brain from, Memory memory) : base{std::move(from)}, store{memory}, tables{base.baked()} {}

    Brain base;
    baked::Store store;
    baked::Brain tables;
};

}  // namespace

Result<Genome> Genome::of(const Brain& brain, std::span<const std::string_view> names, Memory memory) {
    const baked::Brain& tables = brain.baked();
    Genome genome{brain, memory};
    for (const std::string_view name : names) {
        if (const auto network = decide::find_named(tables.neural, "neural network", name)) {
            genome.loci_.push_back({true, *network});
            for (const double weight : tables.neural[*network].weights) genome.genes_.push_back({weight});
            continue;
        }
        const auto found = decide::find_named<baked::BrainKey>(tables.keys, "neural network or key", name);
        if (!found) return found.error();
        const baked::BrainKey& key = tables.keys[baked::BrainKeyId{*found}];
        if (!fits(key.type, ValueType::number))
            return Error{ErrorCode::wrong_type,
                         "the key " + decide::quoted(name) + " is not a number, so it cannot evolve"};
        const double start = key.start.number();
        genome.loci_.push_back({false, *found});
        genome.genes_.push_back(
            {start, start == 0 ? 1 : std::abs(start) / 2, name.starts_with("bias.") ? 0 : -infinity});
    }
    return genome;
}

Brain Genome::express(std::span<const double> genes) const {
    Memory memory = genes_.get_allocator().resource();
    const auto variant = std::allocate_shared<Variant>(std::pmr::polymorphic_allocator<>{memory}, brain_, memory);
    const std::span<baked::BrainKey> keys = variant->store.own<baked::BrainKey>(variant->tables.keys);
    const std::span<baked::Neural> networks = variant->store.own(variant->tables.neural);
    std::size_t next = 0;
    const auto take = [&](double otherwise) {
        const double gene = next < genes.size() ? genes[next++] : otherwise;
        const double taken = std::isfinite(gene) ? std::clamp(gene, -1e30, 1e30) : otherwise;
        variant->tables.fingerprint = mixed(variant->tables.fingerprint, std::bit_cast<std::uint64_t>(taken));
        return taken;
    };
    for (const auto& [is_network, index] : loci_) {
        if (is_network) {
            for (double& weight : variant->store.own(networks[index].weights)) weight = take(weight);
        } else {
            const double number = take(keys[index].start.number());
            keys[index].start =
                Value{keys[index].type == ValueType::integer ? std::round(number) : number}.as(keys[index].type);
        }
    }
    return Brain{{variant, &variant->tables}};
}

}  // namespace wend
