#pragma once

#include "core/kex-game.h"

/* The subcommands. Each gets the arguments from its own name on. */
typedef gboolean (*KexCommandFunc) (GStrv *args, GError **error);

gboolean kex_command_perft (GStrv *args, GError **error);
gboolean kex_command_replay (GStrv *args, GError **error);
gboolean kex_command_bench (GStrv *args, GError **error);
gboolean kex_command_match (GStrv *args, GError **error);
gboolean kex_command_puzzles (GStrv *args, GError **error);

/* What they share. */

/* Takes the options out of `args`. If `setup` is given, --game, --size, --layout and --seats fill
 * it. `parameters` names the other arguments; if it is NULL there may be none. */
gboolean kex_command_parse (GStrv *args, const char *parameters, const char *summary,
                            const GOptionEntry *entries, KexSetup *setup, GError **error);
gboolean kex_command_check_range (const char *name, gint64 value, gint64 min, gint64 max,
                                  GError **error);
/* Sets a G_OPTION_ERROR, and returns FALSE. */
gboolean kex_command_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
const KexGame *kex_command_find_game (const char *id, GError **error);
/* Reads a decimal number for the setting of that name. `text` may be NULL. */
gboolean kex_command_parse_number (const char *name, const char *text, gint64 min, gint64 max,
                                   gint64 *number, GError **error);
