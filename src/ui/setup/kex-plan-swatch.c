#include "ui/setup/kex-plan-swatch.h"

#include "ui/kex-settings.h"
#include "ui/model/kex-colors.h"
#include "ui/model/kex-plans.h"
#include "ui/widgets/kex-color-picker.h"
#include "ui/widgets/kex-dot.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexPlanSwatch
{
  AdwBin parent_instance;

  KexDot *dot;
  const KexPlan *plan;
  guint seat;
  KexProfile *profile;
  KexParty *party;
  char *picked_for; /* the identity that the picker was first opened for */
  GdkRGBA *before;  /* what had been chosen for it until then, or NULL */
};

G_DEFINE_FINAL_TYPE (KexPlanSwatch, kex_plan_swatch, ADW_TYPE_BIN)

static char *
dup_identity (KexPlanSwatch *self)
{
  KexPlan settled = *self->plan;

  kex_plans_settle_names (&settled);
  return kex_player_format_identity (kex_profile_get_key (self->profile),
                                     kex_party_foresee_index (self->party, &settled, self->seat));
}

/* People get their looks in the order in which they come. */
static GdkRGBA
get_color (KexPlanSwatch *self)
{
  g_autofree char *identity = dup_identity (self);
  KexPlayer *me = self->party != NULL ? kex_party_get_me (self->party) : NULL;
  KexColorClaim claim = { self->picked_for != NULL ? self->picked_for : identity };
  GdkRGBA color;

  for (guint i = 0; i < self->seat; i++)
    claim.slot += self->plan->seats[i].holder == KEX_HOLDER_PERSON;
  if (me != NULL)
    claim.slot =
        claim.slot == 1
            ? kex_player_get_look (me)
            : MIN (g_list_model_get_n_items (kex_party_get_players (self->party)) + claim.slot - 1,
                   KEX_MAX_SEATS);
  else if (kex_colors_game_has_own (self->plan->setup.game)
           && kex_plan_count (self->plan, KEX_HOLDER_OPEN) == 0)
    claim = (KexColorClaim){ claim.identity, self->plan->setup.game, self->seat };
  kex_colors_assign (kex_settings_get_default (), &claim, 1, &color);
  return color;
}

static void
create_popup (GtkMenuButton *button, gpointer user_data)
{
  KexPlanSwatch *self = user_data;
  const GdkRGBA color = get_color (self);
  GdkRGBA chosen;

  if (self->picked_for == NULL)
    {
      self->picked_for = dup_identity (self);
      if (kex_colors_lookup (kex_settings_get_default (), self->picked_for, &chosen))
        self->before = gdk_rgba_copy (&chosen);
    }
  gtk_menu_button_set_popover (
      button, g_object_new (GTK_TYPE_POPOVER, "child",
                            kex_color_picker_new (self->picked_for, &color), NULL));
}

static void
kex_plan_swatch_finalize (GObject *object)
{
  KexPlanSwatch *self = KEX_PLAN_SWATCH (object);

  g_clear_object (&self->profile);
  g_clear_pointer (&self->before, gdk_rgba_free);
  g_free (self->picked_for);

  G_OBJECT_CLASS (kex_plan_swatch_parent_class)->finalize (object);
}

static void
kex_plan_swatch_class_init (KexPlanSwatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_plan_swatch_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "swatch");
}

static void
kex_plan_swatch_init (KexPlanSwatch *self)
{
  GtkMenuButton *button;

  self->dot = g_object_new (KEX_TYPE_DOT, NULL);
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "child", self->dot, NULL);
  gtk_menu_button_set_create_popup_func (button, create_popup, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (button));
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

KexPlanSwatch *
kex_plan_swatch_new (const KexPlan *plan, guint seat, KexProfile *profile, KexParty *party)
{
  g_return_val_if_fail (plan != NULL && KEX_IS_PROFILE (profile), NULL);

  KexPlanSwatch *self = g_object_new (KEX_TYPE_PLAN_SWATCH, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Color in Seat %u"), seat);

  self->plan = plan;
  self->seat = seat;
  self->profile = g_object_ref (profile);
  self->party = party;
  kex_widget_set_tooltip_and_label (adw_bin_get_child (ADW_BIN (self)), name);
  g_signal_connect_object (kex_settings_get_default (), "changed::colors",
                           G_CALLBACK (kex_plan_swatch_update), self, G_CONNECT_SWAPPED);
  return self;
}

static gboolean
has_person (KexPlanSwatch *self)
{
  return self->seat <= self->plan->setup.seats
         && self->plan->seats[self->seat - 1].holder == KEX_HOLDER_PERSON;
}

void
kex_plan_swatch_update (KexPlanSwatch *self)
{
  g_return_if_fail (KEX_IS_PLAN_SWATCH (self));

  gtk_widget_set_visible (GTK_WIDGET (self), has_person (self));
  if (has_person (self))
    {
      const GdkRGBA color = get_color (self);

      kex_dot_set_color (self->dot, &color);
    }
}

void
kex_plan_swatch_fill_palette (KexPlanSwatch *self, KexPalette *palette)
{
  g_return_if_fail (KEX_IS_PLAN_SWATCH (self) && KEX_IS_PALETTE (palette));

  const GdkRGBA color = has_person (self)
                            ? get_color (self)
                            : kex_palette_default_color (self->plan->setup.game, self->seat);

  kex_palette_set_color (palette, self->seat, &color);
}

void
kex_plan_swatch_settle (KexPlanSwatch *self)
{
  g_return_if_fail (KEX_IS_PLAN_SWATCH (self));

  GSettings *settings = kex_settings_get_default ();
  g_autofree char *picked_for = g_steal_pointer (&self->picked_for);
  g_autoptr (GdkRGBA) before = g_steal_pointer (&self->before);
  g_autofree char *identity = has_person (self) ? dup_identity (self) : NULL;
  GdkRGBA picked;

  if (identity == NULL || g_strcmp0 (identity, picked_for) == 0
      || !kex_colors_lookup (settings, picked_for, &picked))
    return;

  kex_colors_choose (settings, picked_for, before);
  kex_colors_choose (settings, identity, &picked);
}
