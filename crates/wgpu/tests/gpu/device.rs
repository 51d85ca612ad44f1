//! A device and the plumbing around it, which the benchmark uses too.

use std::sync::LazyLock;

use dicegrid_wgpu::Filler;
use wgpu::BufferUsages as Usages;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

pub struct Gpu {
    pub device: wgpu::Device,
    pub filler: Filler,
    queue: wgpu::Queue,
}

static INSTANCE: LazyLock<wgpu::Instance> = LazyLock::new(|| {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
    // Its own shaders would not fit the small limits that some tests ask for.
    descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
    wgpu::Instance::new(descriptor)
});

impl Gpu {
    /// A device with exactly these limits, and those of the features that the adapter has.
    pub fn with(limits: wgpu::Limits, features: wgpu::Features) -> Option<Self> {
        let adapter = wgpu::util::initialize_adapter_from_env_or_default(&INSTANCE, None);
        let adapter = pollster::block_on(adapter).ok()?;
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits: limits.clone(),
            required_features: features & adapter.features(),
            ..Default::default()
        }))
        .expect("the adapter meets WebGPU's limits");
        assert_eq!(device.limits(), limits);
        Some(Self { filler: Filler::new(&device).expect("it has compute shaders"), device, queue })
    }

    pub fn buffer(&self, words: &[u32]) -> wgpu::Buffer {
        self.device.create_buffer_init(&BufferInitDescriptor {
            label: None,
            contents: bytemuck::cast_slice(words),
            usage: Usages::STORAGE | Usages::COPY_SRC,
        })
    }

    /// Runs what `record` records, and waits for it.
    pub fn submit(&self, record: impl FnOnce(&mut wgpu::CommandEncoder)) {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        record(&mut encoder);
        self.queue.submit([encoder.finish()]);
        self.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    }

    pub fn read(&self, buffer: &wgpu::Buffer) -> Vec<u32> {
        let copy = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: buffer.size(),
            usage: Usages::MAP_READ | Usages::COPY_DST,
            mapped_at_creation: false,
        });
        // Another test's thread may be the one whose poll runs the callback.
        let (sender, receiver) = std::sync::mpsc::channel();
        self.submit(|encoder| {
            encoder.copy_buffer_to_buffer(buffer, 0, &copy, 0, None);
            let send = move |result| sender.send(result).unwrap();
            encoder.map_buffer_on_submit(&copy, wgpu::MapMode::Read, .., send);
        });
        receiver.recv().unwrap().unwrap();
        bytemuck::cast_slice(&copy.get_mapped_range(..).unwrap()).to_vec()
    }

    /// Compiles a shader whose bindings are these buffers, and returns what records a dispatch.
    pub fn compile(
        &self,
        source: &str,
        buffers: &[&wgpu::Buffer],
    ) -> impl Fn(&mut wgpu::CommandEncoder, u32) + use<> {
        let module = self.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        let pipeline = self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: None,
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            cache: None,
        });
        let entries: Vec<_> = (0..)
            .zip(buffers)
            .map(|(binding, buffer)| wgpu::BindGroupEntry {
                binding,
                resource: buffer.as_entire_binding(),
            })
            .collect();
        let bindings = self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &entries,
        });
        move |encoder, workgroups| {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            pass.set_pipeline(&pipeline);
            pass.set_bind_group(0, &bindings, &[]);
            pass.dispatch_workgroups(workgroups, 1, 1);
        }
    }
}
