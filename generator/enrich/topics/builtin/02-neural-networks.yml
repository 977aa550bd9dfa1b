version: 1
area: Neural Networks
topics:
  Transformers:
    description: The transformer architecture and attention, with their variants and their analysis.
    weight: 0.8
    phrases: [transformer, self-attention, attention mechanism|head|layer|matrix|model,
      linear|softmax|sparse|efficient attention, multi-head attention]
    title_phrases: [attention, attentional, cross-attention]
    hints: [attentive, positional|position encoding|embedding]
    acronyms: {ViT: vision transformer}
    exclude: [much|increasing|significant|considerable|great|little|wide|widespread|growing|more|less attention,
      research|substantial|extensive|limited|increased|recent|pay|paid|gained|attracted|received attention,
      of attention, attention deficit]
  Graph Neural Networks:
    description: Neural networks that learn from graphs by passing messages between nodes.
    weight: 0.9
    phrases: [graph neural|convolution|convolutional|transformer|attention|contrastive|auto-encoder|network,
      graph representation learning, message-passing neural|network, Weisfeiler Leman|Lehman,
      hypergraph neural|convolution|convolutional|transformer, node|graph classification, heterophily, heterophilic]
    title_phrases: [message-passing, over-smoothing, over-squashing, graph learning]
    hints: [graph learning|representation|structured|data|embedding, node representation|feature, homophily,
      link prediction, graph]
    acronyms: {GNN: graph neural network, GCN: graph convolutional network, MPNN: message passing neural network}
    exclude: [approximate message passing, knowledge|scene|causal|computation|computational|factor graph]
  Network Architectures:
    description: The design of convolutional networks, layers, activations and mixtures of experts.
    weight: 0.65
    phrases: [convolutional neural network, convolutional network, ConvNet, mixture of expert, activation function,
      batch|layer normalization, residual network|connection, capsule network, skip connection, deep equilibrium,
      Boltzmann machine, deep belief network]
    hints: [convolution, convolutional, ResNet, receptive field, network|neural architecture, pooling, drop-out, MLP]
    acronyms: {CNN: convolutional neural network, MoE: mixture of experts}
    exclude: [graph convolutional network|neural, graph convolutional neural network, graph convolution, R-CNN]
  Sequence Models:
    description: Recurrent networks, state space models and other ways to handle long sequences.
    weight: 0.85
    phrases: [recurrent neural network, recurrent network|model|unit, state-space model, Mamba, sequence modeling,
      long-context, reservoir computing, length generalization|extrapolation]
    title_phrases: [recurrent]
    hints: [long sequence, long-range dependency, context length|window, sequence model, GRU]
    acronyms: {RNN: recurrent neural network, LSTM: long short-term memory, SSM: state space model}
  Equivariance and Geometry:
    description: Models that respect symmetries or live in curved spaces.
    phrases: [equivariant, equivariance, geometric deep learning, hyperbolic space|embedding|geometry|neural,
      Riemannian, Lie group|algebra, persistent homology, topological data analysis, symmetry group,
      group convolution|symmetry]
    title_phrases: [symmetry, hyperbolic]
    hints: [rotation|permutation invariant|invariance, manifold, non-Euclidean, geodesic]
  Model Compression:
    description: Making models smaller by pruning, quantisation and distillation.
    phrases: [model|network|LLM compression, pruning, quantization, knowledge distillation, lottery ticket,
      binary|binarized|sparse neural network, model|self distillation, mixed-precision, low-bit,
      weight|parameter sparsity, sparsely connected]
    title_phrases: [distillation, distilled, quantized, prune, pruned, compressing, binarization]
    hints: [quantize, quantizing, teacher, student model|network, compression, bit-width, low-precision, sparsity,
      sparse training, distill, distilling]
    exclude: [vector quantization|quantized, product quantization, score distillation, alpha beta pruning,
      image|video|sample|gradient compression]
  Efficient Training and Inference:
    description: Systems and methods that save time, memory or communication on real hardware.
    weight: 0.9
    phrases: [distributed training, model|pipeline|data|tensor parallelism, speculative decoding|sampling, KV cache,
      key-value cache, efficient inference|training, inference acceleration, early exit|exiting, LLM serving|inference,
      FlashAttention, gradient compression, hardware-aware, memory-efficient, on-device, FPGA, tensor core, VLSI,
      hardware implementation|accelerator|utilization, communication compression, kernel fusion, GPU|CUDA kernel]
    hints: [GPU, throughput, latency, hardware, speed-up, memory footprint|usage|consumption, edge|mobile device,
      accelerator, FLOP, inference speed|cost|efficiency, parallelism, wall-clock, compiler, memory hierarchy,
      communication overhead|cost, I/O, chip, analog, mobile platform]
  Architecture Search and AutoML:
    description: Finding architectures, hyperparameters and pipelines automatically.
    phrases: [architecture search, hyper-parameter optimization|search, algorithm selection|configuration, super-net]
    hints: [search space, hyper-parameter, hyper-parameter tuning, model selection, DARTS]
    acronyms: {NAS: neural architecture search, AutoML: automated machine learning, HPO: hyperparameter optimization}
  Diffusion Models:
    description: Generating data by learning to reverse a process that adds noise.
    phrases: [diffusion model|probabilistic|policy|transformer|prior|generative|sampler|sampling|bridge,
      denoising|latent|stable|video|discrete|guided|conditional|image diffusion, score-based generative|model|diffusion,
      score distillation, classifier-free guidance, DDIM, score-based]
    title_phrases: [diffusion, consistency model, diffusion-based]
    hints: [denoising process|step, flow matching, reverse process, score matching]
    acronyms: {DDPM: denoising diffusion probabilistic model}
    exclude: [reaction|information|graph|heat|Langevin|anisotropic|influence|advection|convection diffusion,
      diffusion MRI|tensor|weighted|coefficient|map|equation|network, label|feature|network|influence diffusion]
  Generative Models:
    description: Adversarial networks, variational autoencoders, flows and energy-based models.
    weight: 0.85
    phrases: [generative adversarial, normalizing flow, energy-based model, deep generative, generative modeling,
      StyleGAN, GFlowNet, generative flow network, flow matching, mode|posterior collapse, rectified flow]
    hints: [generative model, discriminator, generator, flow-based, latent space, auto-regressive model]
    acronyms: {GAN: generative adversarial network, VAE: variational auto-encoder, EBM: energy-based model}
