#include "membership.hpp"

#include <wend/base/maths.hpp>

namespace wend::decide {
namespace {

double square(double x) {
    return x * x;
}

double trapezoid(double x, double a, double b, double c, double d) {
    if (x < a || x > d) return 0;
    return x < b ? (x - a) / (b - a) : x <= c ? 1 : (d - x) / (d - c);
}

double gaussian(double x, double mean, double deviation) {
    return exponential(-square(x - mean) / (2 * square(deviation)));
}

double sigmoid(double x, double inflection, double slope) {
    return 1 / (1 + exponential(-slope * (x - inflection)));
}

double s_shape(double x, double start, double end) {
    if (x <= start || x >= end) return x <= start ? 0 : 1;
    return x <= (start + end) / 2 ? 2 * square((x - start) / (end - start)) : 1 - 2 * square((x - end) / (end - start));
}

double concave(double x, double inflection, double end) {
    if (inflection <= end ? x >= end : x <= end) return 1;
    return (end - inflection) / (2 * end - inflection - x);
}

/// Pairs of x and y, joined by lines, and level beyond the ends.
double through_points(double x, std::span<const double> numbers) {
    if (x <= numbers[0]) return numbers[1];
    std::size_t at = 2;
    while (at + 1 < numbers.size() && numbers[at] <= x) at += 2;
    if (at + 1 >= numbers.size()) return numbers[at - 1];
    return numbers[at - 1] +
           (numbers[at + 1] - numbers[at - 1]) * (x - numbers[at - 2]) / (numbers[at] - numbers[at - 2]);
}

double of_shape(baked::SetShape shape, std::span<const double> n, double x) {
    using enum baked::SetShape;
    switch (shape) {
        case singleton: return x == n[0] ? 1 : 0;
        case triangle: return decide::trapezoid(x, n[0], n[1], n[1], n[2]);
        case trapezoid: return decide::trapezoid(x, n[0], n[1], n[2], n[3]);
        case ramp: return n[0] == n[1] ? 0 : std::clamp((x - n[0]) / (n[1] - n[0]), 0.0, 1.0);
        case rectangle: return x >= std::min(n[0], n[1]) && x <= std::max(n[0], n[1]) ? 1 : 0;
        case binary: return (n[1] > n[0] && x >= n[0]) || (n[1] < n[0] && x <= n[0]) ? 1 : 0;
        case points: return through_points(x, n);
        case gaussian: return decide::gaussian(x, n[0], n[1]);
        case gaussian_product:
            return (x < n[0] ? decide::gaussian(x, n[0], n[1]) : 1) * (x > n[2] ? decide::gaussian(x, n[2], n[3]) : 1);
        case bell: return 1 / (1 + power(std::abs((x - n[0]) / n[1]), 2 * n[2]));
        case sigmoid: return decide::sigmoid(x, n[0], n[1]);
        case sigmoid_difference: return std::abs(decide::sigmoid(x, n[0], n[1]) - decide::sigmoid(x, n[3], n[2]));
        case sigmoid_product: return decide::sigmoid(x, n[0], n[1]) * decide::sigmoid(x, n[3], n[2]);
        case s_shape: return decide::s_shape(x, n[0], n[1]);
        case z_shape: return 1 - decide::s_shape(x, n[0], n[1]);
        case pi_shape: return decide::s_shape(x, n[0], n[1]) * (1 - decide::s_shape(x, n[2], n[3]));
        case cosine: return std::abs(x - n[0]) > n[1] / 2 ? 0 : (1 + direction_at(2 * pi * (x - n[0]) / n[1]).x) / 2;
        case concave: return decide::concave(x, n[0], n[1]);
        case spike: return exponential(-std::abs(10 / n[1] * (x - n[0])));
    }
    return 0;
}

}  // namespace

double membership(const baked::FuzzySet& set, double x) {
    const double degree = std::isnan(x) ? 0 : set.height * of_shape(set.shape, set.numbers, x);
    return degree > 0 ? degree : 0;
}

}  // namespace wend::decide
