#include "ui/screen/kex-table-wall.h"

#include "ui/screen/kex-table-tile.h"
#include "ui/widgets/kex-widgets.h"

#define MAX_TILES 12
#define PAGE_SECONDS 15
/* A tile's height to its width: a square board, and a line above and below. */
#define TILE_SHAPE 1.3
#define NARROW_TILE_HEIGHT 380

struct _KexTableWall
{
  GtkWidget parent_instance;

  KexParty *party;
  KexPartyColors *colors;
  gboolean narrow;
  GPtrArray *tiles; /* in order */
  guint enlarged;   /* a table's id, or 0 */
  guint page;
  guint page_timer;
};

G_DEFINE_FINAL_TYPE (KexTableWall, kex_table_wall, GTK_TYPE_WIDGET)

static guint changed_signal;

static void update (KexTableWall *self);

static void
emit_changed (KexTableWall *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_tile_clicked (KexTableWall *self, KexTableTile *tile)
{
  const guint id = kex_table_get_id (kex_table_tile_get_table (tile));

  self->enlarged = self->enlarged == id ? 0 : id;
  update (self);
}

static gboolean
turn_page (gpointer user_data)
{
  KexTableWall *self = user_data;

  self->page++;
  update (self);
  return G_SOURCE_CONTINUE;
}

static GPtrArray *
choose_tables (KexTableWall *self)
{
  GListModel *all = kex_party_get_tables (self->party);
  const guint count = g_list_model_get_n_items (all);
  const guint pages = MAX ((count + MAX_TILES - 1) / MAX_TILES, 1);
  KexTable *enlarged = kex_party_find_table (self->party, self->enlarged);
  GPtrArray *tables = g_ptr_array_new_with_free_func (g_object_unref);

  if (enlarged != NULL)
    g_ptr_array_add (tables, g_object_ref (enlarged));
  else
    for (guint i = self->page % pages * count / pages; i < (self->page % pages + 1) * count / pages;
         i++)
      g_ptr_array_add (tables, g_list_model_get_item (all, i));

  if (pages == 1 || enlarged != NULL)
    g_clear_handle_id (&self->page_timer, g_source_remove);
  else if (self->page_timer == 0)
    self->page_timer = g_timeout_add_seconds (PAGE_SECONDS, turn_page, self);
  return tables;
}

static gboolean
shows (gconstpointer tile, gconstpointer table)
{
  return kex_table_tile_get_table (KEX_TABLE_TILE ((gpointer) tile)) == table;
}

static KexTableTile *
add_tile (KexTableWall *self, KexTable *table)
{
  KexTableTile *tile = kex_table_tile_new (self->party, table, self->colors);

  g_signal_connect_object (tile, "clicked", G_CALLBACK (on_tile_clicked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (kex_table_tile_get_board (tile), "changed", G_CALLBACK (emit_changed),
                           self, G_CONNECT_SWAPPED);
  return tile;
}

/* A tile that stays keeps its animation and the focus. */
static void
update (KexTableWall *self)
{
  g_autoptr (GPtrArray) tables = choose_tables (self);
  g_autoptr (GPtrArray) spare = self->tiles;

  self->tiles = g_ptr_array_new ();
  for (guint i = 0, index; i < tables->len; i++)
    {
      KexTableTile *tile = g_ptr_array_find_with_equal_func (spare, tables->pdata[i], shows, &index)
                               ? g_ptr_array_remove_index (spare, index)
                               : add_tile (self, tables->pdata[i]);

      gtk_widget_insert_before (GTK_WIDGET (tile), GTK_WIDGET (self), NULL);
      kex_table_tile_set_large (tile, tables->len == 1 && !self->narrow);
      g_ptr_array_add (self->tiles, tile);
    }
  for (guint i = 0; i < spare->len; i++)
    gtk_widget_unparent (spare->pdata[i]);
  gtk_widget_set_visible (GTK_WIDGET (self), tables->len > 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  emit_changed (self);
}

static guint
choose_columns (guint count, int width, int height)
{
  guint best = 1;
  double widest = 0;

  for (guint columns = 1; columns <= count; columns++)
    {
      const guint rows = (count + columns - 1) / columns;
      const double side = MIN ((double) width / columns, (double) height / rows / TILE_SHAPE);

      if (side > widest)
        {
          widest = side;
          best = columns;
        }
    }
  return best;
}

/* The tiles never push the screen's other parts aside. */
static void
kex_table_wall_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  const KexTableWall *self = KEX_TABLE_WALL (widget);

  *minimum = *natural = self->narrow && orientation == GTK_ORIENTATION_VERTICAL
                            ? (int) self->tiles->len * NARROW_TILE_HEIGHT
                            : 0;
}

static void
place (GtkWidget *tile, GtkAllocation box)
{
  int least;

  gtk_widget_measure (tile, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  box.width = MAX (box.width, least);
  gtk_widget_measure (tile, GTK_ORIENTATION_VERTICAL, box.width, &least, NULL, NULL, NULL);
  box.height = MAX (box.height, least);
  gtk_widget_size_allocate (tile, &box, -1);
}

static void
kex_table_wall_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const KexTableWall *self = KEX_TABLE_WALL (widget);
  const int count = (int) self->tiles->len;
  const int columns = self->narrow ? 1 : (int) choose_columns (count, width, height);
  const int rows = MAX ((count + columns - 1) / columns, 1);
  const int tile_width = width / columns;
  const int tile_height = MIN (height / rows, (int) (tile_width * TILE_SHAPE));
  const int top = (height - rows * tile_height) / 2;

  for (int i = 0; i < count; i++)
    {
      const int row = i / columns;
      const int left = (width - MIN (columns, count - row * columns) * tile_width) / 2;

      place (self->tiles->pdata[i],
             (GtkAllocation){ left + i % columns * tile_width, top + row * tile_height, tile_width,
                              tile_height });
    }
}

static void
kex_table_wall_dispose (GObject *object)
{
  KexTableWall *self = KEX_TABLE_WALL (object);

  g_clear_handle_id (&self->page_timer, g_source_remove);
  g_ptr_array_set_size (self->tiles, 0);
  kex_widget_unparent_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (kex_table_wall_parent_class)->dispose (object);
}

static void
kex_table_wall_finalize (GObject *object)
{
  KexTableWall *self = KEX_TABLE_WALL (object);

  g_ptr_array_unref (self->tiles);
  g_clear_object (&self->colors);
  g_clear_object (&self->party);

  G_OBJECT_CLASS (kex_table_wall_parent_class)->finalize (object);
}

static void
kex_table_wall_class_init (KexTableWallClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_table_wall_dispose;
  G_OBJECT_CLASS (klass)->finalize = kex_table_wall_finalize;
  widget_class->measure = kex_table_wall_measure;
  widget_class->size_allocate = kex_table_wall_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "tablewall");

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
kex_table_wall_init (KexTableWall *self)
{
  self->tiles = g_ptr_array_new ();
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

KexTableWall *
kex_table_wall_new (KexParty *party, KexPartyColors *colors, gboolean narrow)
{
  KexTableWall *self;

  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_PARTY_COLORS (colors), NULL);

  self = g_object_new (KEX_TYPE_TABLE_WALL, NULL);
  self->party = g_object_ref (party);
  self->colors = g_object_ref (colors);
  self->narrow = narrow;
  g_signal_connect_object (kex_party_get_tables (party), "items-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}

gboolean
kex_table_wall_is_ending (KexTableWall *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_WALL (self), FALSE);

  for (guint i = 0; i < self->tiles->len; i++)
    if (kex_live_board_is_ending (kex_table_tile_get_board (self->tiles->pdata[i])))
      return TRUE;
  return FALSE;
}
