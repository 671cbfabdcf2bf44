#pragma once

#include "core/record/kex-record.h"

#include <gtk/gtk.h>

/* Records on their way out, and the choice of files to open. Each reports in the window that
 * `parent` is in. */

void kex_record_save_as (const KexRecord *record, GtkWidget *parent);
void kex_record_to_clipboard (const KexRecord *record, GtkWidget *parent);
/* Connect to the chooser's "response". */
GtkFileChooser *kex_record_choose_files (GtkWidget *parent);
