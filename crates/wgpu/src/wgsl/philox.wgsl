// Four rows are one Philox block, so a run needs nothing but its column.

fn start_run(row: u32, column: u32) -> vec2u {
    return vec2(column, piece.column.y);
}

fn four_rows_of_run(column: vec2u, row: u32) -> vec4u {
    return philox_quad(piece.key, vec2(row, piece.row.y), column);
}
