#pragma once

#include "library/kex-library.h"
#include "library/kex-saved-match.h"

/* A program that links this saves parties in memory, after a delay on the virtual clock and with no
 * thread, so that a seed repeats a run exactly. It takes the place of KexAutosave. */

void sim_disk_reset (guint32 seed);
/* What has not been reported written is lost. */
void sim_disk_crash (KexLibrary *library);
/* While it is full, writes fail, and wait for the first one that does not. */
void sim_disk_set_full (KexLibrary *library, gboolean full);
guint sim_disk_count_syncs (KexLibrary *library);
/* Stands for whatever party a library has saved. */
KexSavedMatch *sim_disk_new_saved_match (const KexSetup *setup);
