/// This maps each set of up to ten places to the number that has them as ones in base 3. So two sets
/// that share no place have a number of their own: that of one, and twice that of the other.
pub(super) static TERNARY: [u16; 1024] = {
    let (mut table, mut set) = ([0; 1024], 1);
    while set < 1024 {
        table[set] = 3 * table[set >> 1] + (set & 1) as u16;
        set += 1;
    }
    table
};
