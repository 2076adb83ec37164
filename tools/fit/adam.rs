//! Gradient descent by the method Adam, on the weights of either model.

#[derive(Default)]
pub struct Adam {
    /// For each weight, the running means of its slope and of that slope's square.
    moments: Vec<[f32; 2]>,
    steps: usize,
}

impl Adam {
    /// Moves each weight against its slope. They come in the same order each time.
    pub fn step<'a>(
        &mut self,
        slopes: impl Iterator<Item = (&'a mut f32, &'a mut f32)>,
        rate: f32,
    ) {
        self.steps += 1;
        let memory = (1.0 / self.steps as f32).max(0.002);
        for (index, (weight, slope)) in slopes.enumerate() {
            self.moments.resize(self.moments.len().max(index + 1), [0.0; 2]);
            let [first, second] = &mut self.moments[index];
            *first += 0.1 * (*slope - *first);
            *second += memory * (*slope * *slope - *second);
            *weight -= rate * *first / (second.sqrt() + 1e-6);
        }
    }
}

/// Adds `factors[i] × row` to each row i of a gradient.
pub fn add_outer<const N: usize>(rows: &mut [[f32; N]], factors: &[f32], row: &[f32; N]) {
    for (sums, factor) in rows.iter_mut().zip(factors) {
        sums.iter_mut().zip(row).for_each(|(sum, item)| *sum += factor * item);
    }
}
