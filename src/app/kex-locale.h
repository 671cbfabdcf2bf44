#pragma once

/* The first thing that each program does. */
void kex_locale_init (void);
