#pragma once

#ifndef __SIZEOF_INT128__
#include <boost/multiprecision/cpp_int.hpp>
#endif

namespace wend::bake {

/// Holds a product of four differences of grid coordinates exactly.
#ifdef __SIZEOF_INT128__
using Wide = __int128_t;
#else
using Wide = boost::multiprecision::int128_t;
#endif

}  // namespace wend::bake
