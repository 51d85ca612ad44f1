// Columns, and whole narrow rows: a thread's own cells are neighbours, so direct stores would
// each touch a memory segment per thread. The workgroup lays its runs out in the buffer's order
// first, and then stores consecutive slots from consecutive threads.
//
// A line is a contiguous part of the piece: one column, or all the narrow rows.

const SLOTS = RUN * WORKGROUP_SIZE;
const NOWHERE = 0x80000000u;

// A gap after every 32 slots spreads the threads' runs over the memory's banks.
var<workgroup> slots: array<u32, SLOTS + SLOTS / 32u>;
// For each RUN slots: where their line starts in `cells`, and what to add to a slot for its
// position in that line.
var<workgroup> origins: array<vec2u, WORKGROUP_SIZE>;

fn put(row: u32, slot: u32, value: u32) {
    slots[slot + slot / 32u] = value;
}

fn store(slot: u32) {
    let origin = origins[slot / RUN];
    let position = origin.y + slot;
    if position < piece.rows * piece.row_stride {
        cells[origin.x + position] = slots[slot + slot / 32u];
    }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn fill(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let run = locate(group.x, lane);
    var origin = vec2(0u, NOWHERE);
    if run.exists {
        let across = select(run.column, 0u, piece.by_columns != 0u);
        let row_slot = RUN * (lane - across);
        make(run, row_slot + across, piece.row_stride);
        origin.x = piece.first + (run.column - across) * piece.column_stride;
        origin.y = run.row * piece.row_stride - row_slot;
    }
    origins[lane] = origin;
    workgroupBarrier();

    for (var k = 0u; k < RUN; k += 4u) {
        let slot = k * WORKGROUP_SIZE + lane;
        store(slot);
        store(slot + WORKGROUP_SIZE);
        store(slot + 2u * WORKGROUP_SIZE);
        store(slot + 3u * WORKGROUP_SIZE);
    }
}
