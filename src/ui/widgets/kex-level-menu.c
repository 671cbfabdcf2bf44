#include "ui/widgets/kex-level-menu.h"

#include "ui/model/kex-plans.h"

#include <glib/gi18n.h>

#define LEVELS_IN_A_ROW 5

static GMenu *
append_row (GMenu *menu)
{
  const gboolean first = g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0;
  g_autoptr (GMenu) row = g_menu_new ();
  g_autoptr (GMenuItem) item =
      g_menu_item_new_section (first ? _ ("Bot Level") : NULL, G_MENU_MODEL (row));

  g_menu_item_set_attribute (item, "display-hint", "s", "horizontal-buttons");
  g_menu_append_item (menu, item);
  return row;
}

void
kex_menu_set_levels (GMenu *menu, const char *action, KexParty *party, const KexGame *game)
{
  GMenu *row = NULL;
  guint count = 0;

  g_return_if_fail (G_IS_MENU (menu) && action != NULL && game != NULL);

  g_menu_remove_all (menu);
  for (KexLevel level = 0; level < KEX_N_LEVELS; level++)
    {
      g_autofree char *detailed = g_strconcat (action, "::", kex_level_get_id (level), NULL);

      if (kex_plans_fit_level (party, game, level) != level)
        continue;
      if (count++ % LEVELS_IN_A_ROW == 0)
        row = append_row (menu);
      g_menu_append (row, kex_level_get_id (level), detailed);
    }
}
