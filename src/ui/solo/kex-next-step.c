#include "ui/solo/kex-next-step.h"

#include "library/progress/kex-table-results.h"
#include "ui/model/kex-phrases.h"
#include "ui/solo/kex-solo-phrases.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexNextStep
{
  GtkBox parent_instance;

  GtkLabel *feat;
  GtkLabel *rating;
  GtkWidget *offer;
};

G_DEFINE_FINAL_TYPE (KexNextStep, kex_next_step, GTK_TYPE_BOX)

static void
make_offer (KexNextStep *self, const char *label, const char *action, GVariant *target)
{
  gtk_button_set_label (GTK_BUTTON (self->offer), label);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self->offer), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offer), action);
}

static void
show_rating (KexNextStep *self, KexProgress *progress, KexTable *table, KexLevel level)
{
  const char *match_id = kex_table_get_match_id (table);
  const gboolean helped = kex_progress_had_help (progress, match_id);
  const KexRatingStep *step = helped ? NULL : kex_progress_get_step (progress, match_id);
  g_autofree char *beaten = g_strdup_printf (_ ("Level %u beaten!"), kex_level_get_number (level));
  g_autofree char *rating =
      step != NULL ? kex_solo_dup_rating_change (step->rating, step->change) : NULL;
  const char *unrated = helped ? _ ("Not rated, since you had help") : _ ("Not rated");

  kex_label_set_optional (self->feat, step != NULL && step->first_win ? beaten : NULL);
  kex_label_set_optional (self->rating, rating != NULL ? rating : unrated);
}

static gboolean
offer_level (KexNextStep *self, KexProgress *progress, KexTable *table, KexLevel played)
{
  const KexSetup *setup = kex_table_get_setup (table);
  g_autofree char *label = NULL;
  KexLevel level;

  if (!kex_skill_suggest_change (kex_progress_get_skill (progress, setup->game), played,
                                 kex_progress_get_score (progress, table), &level))
    return FALSE;

  label = g_strdup_printf (_ ("Play Level %u"), kex_level_get_number (level));
  make_offer (
      self, label, "solo.play-level",
      g_variant_new ("(ssu)", setup->game->id, setup->variant, kex_level_get_number (level)));
  return TRUE;
}

/* The first that takes more protons. */
static gboolean
offer_size (KexNextStep *self, const KexSetup *solved)
{
  const KexGame *game = solved->game;
  KexSetup setup;

  for (const char *const *size = kex_solo_get_meltdown_sizes (); *size != NULL; size++)
    if (kex_setup_init (&setup, game, *size, 1, NULL)
        && game->best_score (&setup) > game->best_score (solved))
      {
        g_autofree char *board = kex_setup_dup_variant_label (&setup);
        /* Translators: %s is the size of a board */
        g_autofree char *label = g_strdup_printf (_ ("Try %s"), board);

        make_offer (self, label, "solo.meltdown", g_variant_new ("(ss)", game->id, *size));
        return TRUE;
      }
  return FALSE;
}

void
kex_next_step_show (KexNextStep *self, KexSession *session, KexTable *table)
{
  g_return_if_fail (KEX_IS_NEXT_STEP (self) && KEX_IS_SESSION (session) && KEX_IS_TABLE (table));

  KexProgress *progress = kex_progress_get_for_profile (kex_session_get_profile (session));
  const gboolean perfect = kex_table_get_local_seat (table) != KEX_NO_SEAT
                           && kex_phrases_is_perfect (kex_table_get_match (table));
  gboolean offers = perfect && offer_size (self, kex_table_get_setup (table));
  KexLevel level;

  kex_label_set_optional (self->feat, perfect ? _ ("Nobody can do it with fewer.") : NULL);
  kex_label_set_optional (self->rating, NULL);
  if (kex_match_is_over (kex_table_get_match (table))
      && kex_progress_is_duel (progress, table, &level))
    {
      show_rating (self, progress, table, level);
      offers = offer_level (self, progress, table, level);
    }
  /* Another game would leave the party. */
  gtk_widget_set_visible (self->offer, offers && kex_session_is_local (session));
}

gboolean
kex_next_step_has_offer (KexNextStep *self)
{
  g_return_val_if_fail (KEX_IS_NEXT_STEP (self), FALSE);

  return gtk_widget_get_visible (self->offer);
}

gboolean
kex_next_step_is_feat (KexNextStep *self)
{
  g_return_val_if_fail (KEX_IS_NEXT_STEP (self), FALSE);

  return gtk_widget_get_visible (GTK_WIDGET (self->feat));
}

static void
kex_next_step_class_init (KexNextStepClass *klass)
{
}

static GtkLabel *
append_label (KexNextStep *self, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                   "max-width-chars", 30, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (self), label);
  return GTK_LABEL (label);
}

static void
kex_next_step_init (KexNextStep *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  self->feat = append_label (self, "feat");
  self->rating = append_label (self, "detail");
  self->offer = g_object_new (GTK_TYPE_BUTTON, "css-classes",
                              (const char *[]){ "pill", "suggested-action", "offer", NULL }, NULL);
  gtk_box_append (GTK_BOX (self), self->offer);
}
