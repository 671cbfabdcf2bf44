#pragma once

#include <glib.h>

/* The name of a table's bot, by its number from 1: a chemical element. Translated. */
char *kex_bot_dup_name (guint number);
