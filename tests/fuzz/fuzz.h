#pragma once

#include <glib.h>

/* libFuzzer's interface, for which Clang ships no C header. */
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);
gsize LLVMFuzzerCustomMutator (guint8 *data, gsize size, gsize max_size, guint seed);
gsize LLVMFuzzerMutate (guint8 *data, gsize size, gsize max_size);

/* The input's lines, up to any NUL. */
GStrv split_lines (const guint8 *data, gsize size);
