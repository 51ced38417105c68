/// A stable sort, lowest rank first. Each use of the standard sorts is compiled anew, which makes
/// the first build longer, so the engine uses this one outside its inner loops.
pub(crate) fn sort_by_rank<T: Clone>(items: &mut Vec<T>, rank: impl FnMut(&T) -> i64) {
    let ranks = items.iter().map(rank).collect();
    *items = order(ranks).into_iter().map(|(_, index)| items[index].clone()).collect();
}

fn order(ranks: Vec<i64>) -> Vec<(i64, usize)> {
    let mut order: Vec<_> = ranks.into_iter().zip(0..).collect();
    order.sort_unstable();
    order
}
