#include "archive.hpp"

#include <algorithm>
#include <limits>

namespace wend {

std::uint64_t Archive::word(std::uint64_t bits, std::size_t size) {
    std::array<std::byte, sizeof bits> little{};
    for (std::size_t i = 0; i < little.size(); ++i) little[i] = static_cast<std::byte>(bits >> 8 * i);
    bytes(std::span{little}.first(size));
    if (!is_restoring()) return bits;
    bits = 0;
    for (std::size_t i = 0; i < size; ++i) bits |= std::to_integer<std::uint64_t>(little[i]) << 8 * i;
    return bits;
}

// Processors differ in which NaN they make.
void Archive::number(double& value) {
    const std::uint64_t bits =
        word(std::isnan(value) ? 0x7FF8'0000'0000'0000U : std::bit_cast<std::uint64_t>(value), sizeof value);
    if (is_restoring()) value = std::bit_cast<double>(bits);
}

void Archive::number(float& value) {
    const std::uint64_t bits =
        word(std::isnan(value) ? 0x7FC0'0000U : std::bit_cast<std::uint32_t>(value), sizeof value);
    if (is_restoring()) value = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

void Archive::bytes(std::span<std::byte> bytes) {
    if (!is_restoring()) {
        out_->insert(out_->end(), bytes.begin(), bytes.end());
    } else if (require(bytes.size() <= in_.size(), "it is cut short")) {
        std::ranges::copy(in_.first(bytes.size()), bytes.begin());
        in_ = in_.subspan(bytes.size());
    } else {
        std::ranges::fill(bytes, std::byte{});
    }
}

std::size_t Archive::count(std::size_t size) {
    const auto saved = static_cast<std::size_t>(word(size, sizeof(std::uint32_t)));
    return require(saved <= in_.size(), "a list is longer than its section") ? saved : 0;
}

bool Archive::match(std::uint64_t mark, std::string_view flaw) {
    return is_hashing() || require(word(mark, sizeof mark) == mark, flaw, ErrorCode::mismatch);
}

void Archive::refuse(std::string_view flaw, ErrorCode code) {
    flaw_ = flaw.empty() ? "a value is out of range" : flaw;
    code_ = code;
}

void fields(Archive& archive, Value& x) {
    archive(x.type);
    if (x.type == ValueType::number || x.type == ValueType::vector) {
        auto number = std::bit_cast<double>(x.bits);
        archive(number);
        if (archive.is_restoring()) x.bits = std::bit_cast<std::uint64_t>(number);
    } else {
        archive(x.bits);
    }
    if (x.type == ValueType::vector) {
        archive(x.y, x.floor);
    } else if (archive.is_restoring()) {
        x.y = 0;
        x.floor = FloorId{0};
    }
    if (!archive.require(x.type < ValueType::any, "a value of no type")) x = {};
}

}  // namespace wend
