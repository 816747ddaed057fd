#pragma once

/// The release that these headers are of. A program written against one keeps working with every later one.
#define WEND_VERSION_MAJOR 1
#define WEND_VERSION_MINOR 0
#define WEND_VERSION_PATCH 0
