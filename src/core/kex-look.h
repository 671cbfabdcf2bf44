#pragma once

/* A look is a colour and a symbol, numbered from 1 to KEX_MAX_SEATS. The first have shapes that
 * differ without colour, and the others their number. */
#define KEX_N_SHAPES 12
