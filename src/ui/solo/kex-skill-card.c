#include "ui/solo/kex-skill-card.h"

#include "core/kex-text.h"
#include "ui/solo/kex-rating-graph.h"
#include "ui/solo/kex-solo-phrases.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-game-art.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define MAX_FRIENDS_SHOWN 100

struct _KexSkillCard
{
  AdwBin parent_instance;

  KexGameArt *art;
  GtkLabel *title;
  GtkLabel *rating;
  AdwBin *graph;
  GtkLabel *summary;
  GtkLabel *levels_title;
  GtkWidget *levels;
  GtkWidget *no_friends;
  GtkBox *friends;
};

G_DEFINE_FINAL_TYPE (KexSkillCard, kex_skill_card, ADW_TYPE_BIN)

static char *
dup_scores (const guint scores[KEX_N_SCORES])
{
  if (scores[KEX_SCORE_DRAW] == 0)
    /* Translators: numbers of matches */
    return g_strdup_printf (_ ("%u won, %u lost"), scores[KEX_SCORE_WIN], scores[KEX_SCORE_LOSS]);
  /* Translators: numbers of matches */
  return g_strdup_printf (_ ("%u won, %u drawn, %u lost"), scores[KEX_SCORE_WIN],
                          scores[KEX_SCORE_DRAW], scores[KEX_SCORE_LOSS]);
}

static GtkWidget *
create_level_button (const KexSkill *skill, KexLevel level)
{
  const gboolean beaten = kex_skill_has_beaten (skill, level);
  g_autofree char *scores = dup_scores (skill->scores[level]);
  g_autofree char *play = g_strdup_printf (_ ("Play Level %u"), kex_level_get_number (level));
  g_autofree char *name = g_strjoin (", ", play, scores, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), gtk_label_new (kex_level_get_id (level)));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "kex-trophy-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_add_css_class (button, "level");
  kex_widget_set_css_class (button, "beaten", beaten);
  kex_widget_set_tooltip_and_label (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ssu)", skill->game->id,
                                    skill->game->variants[0].id, kex_level_get_number (level));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "solo.play-level");
  return button;
}

static void
show_levels (KexSkillCard *self, const KexSkill *skill, KexLevel present)
{
  g_autofree char *title = NULL;
  guint beaten = 0;

  for (KexLevel level = 0; level < KEX_N_LEVELS; level++)
    {
      GtkWidget *button = create_level_button (skill, level);

      kex_widget_set_css_class (button, "suggested-action", level == present);
      gtk_widget_set_parent (button, self->levels);
      beaten += kex_skill_has_beaten (skill, level);
    }
  title = g_strdup_printf (_ ("Levels Beaten: %u of %u"), beaten, KEX_N_LEVELS);
  gtk_label_set_label (self->levels_title, title);
}

static void
show_rating (KexSkillCard *self, const KexSkill *skill)
{
  const guint count = skill->matches.points->len;
  g_autofree char *rating = kex_solo_dup_rating (&skill->matches);
  g_autofree char *puzzles = kex_solo_dup_puzzle_summary (skill);
  g_autofree char *matches =
      g_strdup_printf (ngettext ("%u rated match", "%u rated matches", count), count);
  g_autofree char *summary = g_strjoin (
      "\n", count > 0 ? matches : _ ("Play a bot without undo or hints to get a rating."), puzzles,
      NULL);

  kex_label_set_optional (self->rating, count > 0 ? rating : NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->rating),
                               kex_rating_curve_is_provisional (&skill->matches)
                                   ? _ ("Your rating, still provisional")
                                   : _ ("Your rating"));
  gtk_label_set_label (self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->graph), count > 0);
  if (count > 0)
    adw_bin_set_child (self->graph, kex_rating_graph_new (&skill->matches, skill->game->ladder));
}

static GtkWidget *
create_friend_row (const KexFriend *friend)
{
  g_autofree char *name = kex_text_dup_isolated (friend->name);
  g_autofree char *scores = dup_scores (friend->scores);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", scores, "wrap", TRUE, "xalign", 1.0,
                                     "css-classes",
                                     (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  return GTK_WIDGET (row);
}

static void
kex_skill_card_class_init (KexSkillCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KEX_TYPE_COLUMNS);
  g_type_ensure (KEX_TYPE_GAME_ART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("solo/kex-skill-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexSkillCard, art);
  gtk_widget_class_bind_template_child (widget_class, KexSkillCard, title);
  gtk_widget_class_bind_template_child (widget_class, KexSkillCard, rating);
  gtk_widget_class_bind_template_child (widget_class, KexSkillCard, graph);
  gtk_widget_class_bind_template_child (widget_class, KexSkillCard, summary);
  gtk_widget_class_bind_template_child (widget_class, KexSkillCard, levels_title);
  gtk_widget_class_bind_template_child (widget_class, KexSkillCard, levels);
  gtk_widget_class_bind_template_child (widget_class, KexSkillCard, no_friends);
  gtk_widget_class_bind_template_child (widget_class, KexSkillCard, friends);
}

static void
kex_skill_card_init (KexSkillCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_skill_card_new (const KexSkill *skill, KexLevel present_level)
{
  g_return_val_if_fail (skill != NULL, NULL);

  KexSkillCard *self = g_object_new (KEX_TYPE_SKILL_CARD, NULL);

  kex_game_art_set_game (self->art, skill->game);
  gtk_label_set_label (self->title, _ (skill->game->title));
  show_rating (self, skill);
  show_levels (self, skill, present_level);
  gtk_widget_set_visible (self->no_friends, skill->friends->len == 0);
  for (guint i = 0; i < MIN (skill->friends->len, MAX_FRIENDS_SHOWN); i++)
    gtk_box_append (self->friends, create_friend_row (skill->friends->pdata[i]));
  return GTK_WIDGET (self);
}
