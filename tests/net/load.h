#pragma once

#include "core/kex-match.h"
#include "crowd.h"

/* What the load benchmarks share: real servers in a temporary folder, and matches at them. */

typedef struct
{
  Member **members;
  KexMatch *match;
  gint64 id;
  guint seats;
  guint revision;
  guint rematches;
} Table;

void load_begin (const char *kex_server);
void load_end (void);

char *dup_state_folder (const char *name);
Crowd *start_server (const char *name, guint guests);
/* The bytes in that server's state folder. */
guint64 measure_state (const char *name);
/* Seats the members from `first` on, and starts a match of KEX. */
Table open_table (Crowd *crowd, guint first, guint seats, const char *size);
/* Plays a random move, after a rematch if need be. Returns the microseconds until all had it. */
gint64 play (Table *table);

/* Sorts `times`. */
double find_median (gint64 *times, gsize count);
