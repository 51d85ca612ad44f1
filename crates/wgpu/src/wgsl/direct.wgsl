// Wide rows: neighbouring threads hold neighbouring cells, so their stores coalesce as they are.

fn put(row: u32, address: u32, value: u32) {
    if row < piece.rows {
        cells[address] = value;
    }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn fill(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let run = locate(group.x, lane);
    if run.exists {
        make(run, piece.first + run.row * piece.row_stride + run.column, piece.row_stride);
    }
}
