// What all fills use. A thread makes a run: RUN aligned rows of one column, four at a time.
// The method supplies `start_run` and `four_rows_of_run`; the entry point supplies `put`.

// A rectangle whose rows, like its columns, share their high word.
struct Piece {
    // Philox's key, or the keys of a Sobol replicate.
    key: vec4u,
    row: vec2u,
    // For Sobol, the dimension.
    column: vec2u,
    rows: u32,
    columns: u32,
    // Runs that the rows touch.
    runs: u32,
    // The first cell's index in `cells`, and the steps from there.
    first: u32,
    row_stride: u32,
    column_stride: u32,
    // Threads of each workgroup that have a run.
    lanes: u32,
    // 1 for the column-major layout.
    by_columns: u32,
}

@group(0) @binding(0) var<uniform> piece: Piece;
@group(0) @binding(1) var<storage, read_write> cells: array<u32>;

// A run's first row and its column, counted from the piece's. The first run may start before the
// piece: its row then wraps around, and so fails the same test as a row past the end.
struct Run {
    row: u32,
    column: u32,
    exists: bool,
}

// Neighbouring threads get runs that are neighbours in the buffer.
fn locate(group: u32, lane: u32) -> Run {
    let by_columns = piece.by_columns != 0u;
    let thread = group * piece.lanes + lane;
    let pitch = select(piece.columns, piece.runs, by_columns);
    let major = thread / pitch;
    let minor = thread - major * pitch;
    return Run(
        select(major, minor, by_columns) * RUN - piece.row.x % RUN,
        select(minor, major, by_columns),
        lane < piece.lanes && thread < piece.runs * piece.columns,
    );
}

// Puts the run's value k at `start + k * stride`, and skips any four rows outside the piece.
fn make(run: Run, start: u32, stride: u32) {
    let first_row = piece.row.x + run.row;
    let state = start_run(first_row, piece.column.x + run.column);
    for (var k = 0u; k < RUN; k += 4u) {
        let row = run.row + k;
        if row + 3u < piece.rows + 3u {
            let values = to_values(four_rows_of_run(state, first_row + k));
            let address = start + k * stride;
            put(row, address, values.x);
            put(row + 1u, address + stride, values.y);
            put(row + 2u, address + 2u * stride, values.z);
            put(row + 3u, address + 3u * stride, values.w);
        }
    }
}
