#include "ui/widgets/kex-timer-row.h"

#include <glib/gi18n.h>

#define SECONDS_KEY "kex-seconds"

static void
append (GListStore *times, guint seconds)
{
  g_autofree char *label = kex_timer_dup_label (seconds);
  g_autoptr (GtkStringObject) item = gtk_string_object_new (label);

  g_object_set_data (G_OBJECT (item), SECONDS_KEY, GUINT_TO_POINTER (seconds));
  g_list_store_append (times, item);
}

void
kex_timer_row_set_seconds (AdwComboRow *row, guint seconds)
{
  static const guint usual[] = { 0, 10, 20, 30, 60, 120, 300 };
  g_autoptr (GListStore) times = NULL;
  guint position = 0;

  g_return_if_fail (ADW_IS_COMBO_ROW (row));

  times = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  for (; position < G_N_ELEMENTS (usual) && usual[position] < seconds; position++)
    append (times, usual[position]);
  append (times, seconds);
  for (guint i = position; i < G_N_ELEMENTS (usual); i++)
    if (usual[i] > seconds)
      append (times, usual[i]);
  adw_combo_row_set_model (row, G_LIST_MODEL (times));
  adw_combo_row_set_selected (row, position);
}

guint
kex_timer_row_get_seconds (AdwComboRow *row)
{
  g_return_val_if_fail (ADW_IS_COMBO_ROW (row), 0);

  return GPOINTER_TO_UINT (g_object_get_data (adw_combo_row_get_selected_item (row), SECONDS_KEY));
}

char *
kex_timer_dup_label (guint seconds)
{
  if (seconds == 0)
    return g_strdup (C_ ("turn timer", "Off"));
  if (seconds % 60 != 0)
    return g_strdup_printf (ngettext ("%u second", "%u seconds", seconds), seconds);
  return g_strdup_printf (ngettext ("%u minute", "%u minutes", seconds / 60), seconds / 60);
}
