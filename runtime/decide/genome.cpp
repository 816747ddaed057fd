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

Error unknown_gene(const baked::Brain& tables, std::string_view name) {
    std::vector<std::string_view> known;
    known.reserve(tables.neural.size() + tables.keys.size());
    for (const baked::Neural& network : tables.neural) known.push_back(network.name);
    for (const baked::BrainKey& key : tables.keys) known.push_back(key.name);
    return decide::find_named<std::string_view>(known, "neural network or key", name).error();
}

}  // namespace

Result<Genome> Genome::of(const Brain& brain, std::span<const std::string_view> names, Memory memory) {
    const baked::Brain& tables = brain.baked();
    Genome genome{brain, memory};
    for (const std::string_view name : names) {
        if (std::ranges::count(names, name) > 1)
            return Error{ErrorCode::mismatch, decide::quoted(name) + " is among the genes twice"};
        if (const auto network = std::ranges::find(tables.neural, name, &baked::Neural::name);
            network != tables.neural.end()) {
            genome.loci_.push_back({true, static_cast<std::uint32_t>(network - tables.neural.begin())});
            for (const double weight : network->weights) genome.genes_.push_back({weight});
            continue;
        }
        const auto found = std::ranges::find(tables.keys, name, &baked::BrainKey::name);
        if (found == tables.keys.end()) return unknown_gene(tables, name);
        const baked::BrainKey& key = *found;
        if (!fits(key.type, ValueType::number))
            return Error{ErrorCode::wrong_type,
                         "the key " + decide::quoted(name) + " is not a number, so it cannot evolve"};
        const double start = key.start.number();
        genome.loci_.push_back({false, tables.keys.id_of(key).index});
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
