//! Candidates run side by side. The worst drop out as the rows double.

use alloc::{sync::Arc, vec::Vec};

use super::Goal;
use super::audit::{Surprise, Witness, harm, surprises};
use super::pilot::{Pilot, Sample, largest, length};
use super::trial::{Forecast, Trial};
use crate::error::Result;
use crate::integration::plans::Plan;
use crate::integration::plans::rule::Rule;
use crate::math::{Float, sort_by_float};

/// How many times less error than plain Sobol a winner must have shown, or else be forecast to have.
const SHOWN_MARGIN: f64 = 1.4;
const FORECAST_MARGIN: f64 = 5.0;
/// A trial that is forecast this many times the leader's error is given up.
const HOPELESS: f64 = 30.0;
/// A plan may leave out this part of an integral, if its intervals then allow for it.
const NEGLIGIBLE: f64 = 1e-7;
/// The relative error that rounding in the weights and in the integrand may give every replicate.
const SHARED_ROUNDING: f64 = 4e-15;

/// What the witnesses found against plans whose points have the same density.
pub(super) struct Audit {
    plan: Plan,
    /// For each output, the largest value that was no surprise.
    limits: Vec<f64>,
    /// For each witness and each output.
    findings: Vec<Vec<Vec<Surprise>>>,
}

impl Audit {
    pub(super) fn witnesses(&self) -> usize {
        self.findings.len()
    }
}

/// A trial's prospects in the final run.
#[derive(Clone, Copy)]
struct Prospect {
    /// The error of the neediest output, over what it may have.
    score: f64,
    /// The largest part of an output's integral that would be missed.
    lost: f64,
    /// Whether an output would miss more than its interval shows.
    misleads: bool,
}

pub(super) struct Race<'a> {
    pub(super) pilot: Pilot<'a>,
    pub(super) goal: Goal,
    /// For each output, the inverse of the error that it may have, and its mean magnitude.
    pub(super) needs: Vec<f64>,
    pub(super) sizes: Vec<f64>,
    /// The largest part of an output's integral that lies beyond the outermost cells.
    pub(super) beyond_cells: f64,
    pub(super) plain: Trial,
    pub(super) trials: Vec<Trial>,
    /// The first is the plain trial's.
    pub(super) witnesses: Vec<Witness>,
    pub(super) audits: Vec<Audit>,
}

fn same_density(a: &Plan, b: &Plan) -> bool {
    Arc::ptr_eq(&a.change, &b.change) && (a.rule == Rule::Periodic) == (b.rule == Rule::Periodic)
}

impl Race<'_> {
    /// Starts a plan's trial and returns its sample, unless the stage has no room.
    pub(super) fn enter(&mut self, plan: Plan) -> Result<Option<Sample>> {
        if !self.pilot.affords(1) {
            return Ok(None);
        }
        let (trial, sample) = Trial::start(&mut self.pilot, plan)?;
        self.trials.push(trial);
        Ok(Some(sample))
    }

    /// Keeps only the best of the trials from `first` on. Variants of one idea would otherwise
    /// crowd out the others.
    pub(super) fn keep_best_from(&mut self, first: usize) {
        let (rows, family) = (self.horizon(), self.trials.split_off(first));
        let scored = family.into_iter().map(|trial| (self.prospect(&trial, rows).score, trial));
        let best = scored.min_by(|a, b| a.0.total_cmp(&b.0));
        self.trials.extend(best.map(|(_, trial)| trial));
    }

    /// The rows of the final run's replicates, if the best trial so far keeps its promise.
    pub(super) fn horizon(&self) -> f64 {
        let (mut rows, most) = (self.goal.rows.0 as f64, self.goal.rows.1 as f64);
        let trials = || self.trials.iter().chain([&self.plain]);
        while rows < most && trials().all(|trial| self.prospect(trial, rows).score > 1.0) {
            rows *= 2.0;
        }
        rows
    }

    pub(super) fn plain_rate(&self) -> f64 {
        self.slowest_rate(&self.plain)
    }

    fn slowest_rate(&self, trial: &Trial) -> f64 {
        1.0 / largest((0..self.needs.len()).map(|output| 1.0 / self.forecast(trial, output).rate))
    }

    fn forecast(&self, trial: &Trial, output: usize) -> Forecast {
        let plain = self.plain.forecast(output, None);
        if core::ptr::eq(trial, &self.plain) {
            plain
        } else {
            trial.forecast(output, Some(plain.rate))
        }
    }

    fn audit_of(&self, plan: &Plan) -> Option<&Audit> {
        self.audits.iter().find(|audit| same_density(&audit.plan, plan))
    }

    fn prospect(&self, trial: &Trial, rows: f64) -> Prospect {
        let replicates = f64::from(self.goal.replicates);
        let mut prospect = Prospect { score: 0.0, lost: 0.0, misleads: !trial.finite };
        for (output, &need) in self.needs.iter().enumerate().filter(|(_, need)| **need > 0.0) {
            let findings = self.audit_of(&trial.plan).into_iter().flat_map(|audit| &audit.findings);
            let harms = findings.map(|found| harm(&found[output], rows * replicates));
            let (added, lost) =
                harms.fold((0.0f64, 0.0f64), |(a, l), one| (a.max(one.0), l.max(one.1)));
            let forecast = self.forecast(trial, output);
            let mut error = forecast.error(rows) / Float::sqrt(replicates);
            // In both cases the interval would allow for a few missed points, however small the error.
            if trial.plan.hides_tails() || (forecast.is_exact && trial.plan.rule == Rule::Tent) {
                error = length([error, 0.5 * trial.mean(output) / (rows * replicates)].into_iter());
            }
            let (shown, score) = (
                length([error, added].into_iter()),
                need * length([error, added, lost].into_iter()),
            );
            if trial.outputs[output].largest == 0.0 || !score.is_finite() {
                return Prospect { score: f64::INFINITY, lost: 0.0, misleads: true };
            }
            prospect.score = prospect.score.max(score);
            if lost > NEGLIGIBLE * self.sizes[output] {
                prospect.misleads |= lost > shown;
            } else {
                prospect.lost = prospect.lost.max(lost / self.sizes[output]);
            }
        }
        prospect
    }

    /// Holds a trial's plan against the witnesses, unless that has been done.
    fn audited(&self, trial: &Trial) -> Option<Audit> {
        if self.audit_of(&trial.plan).is_some() {
            return None;
        }
        let limits: Vec<f64> = trial.outputs.iter().map(|seen| 2.0 * seen.largest).collect();
        let found =
            |witness| surprises(&trial.plan, witness, &limits, &|sample| sample.values.clone());
        let findings = self.witnesses.iter().map(found).collect();
        Some(Audit { plan: trial.plan.clone(), limits, findings })
    }

    /// Sorts the trials from the best, and drops those that would mislead. The first has been audited.
    pub(super) fn rank(&mut self) {
        loop {
            let (rows, trials) = (self.horizon(), core::mem::take(&mut self.trials));
            let mut scored: Vec<_> =
                trials.into_iter().map(|trial| (self.prospect(&trial, rows), trial)).collect();
            sort_by_float(&mut scored, |one| one.0.score);
            self.trials =
                scored.into_iter().filter(|one| !one.0.misleads).map(|one| one.1).collect();
            match self.trials.first().and_then(|leader| self.audited(leader)) {
                Some(audit) => self.audits.push(audit),
                None => return,
            }
        }
    }

    /// Whether the leader is far ahead of plain Sobol, and no plain point hints at more to find.
    pub(super) fn is_settled(&mut self) -> bool {
        self.rank();
        let rows = self.horizon();
        let hints = |audit: &Audit| {
            let mut outputs = audit.findings[0].iter().zip(&audit.limits);
            outputs.any(|(found, limit)| {
                found.first().is_some_and(|worst| worst.value > 100.0 * limit)
            })
        };
        !self.audits.iter().any(hints)
            && self.trials.first().is_some_and(|leader| {
                HOPELESS * self.prospect(leader, rows).score
                    < self.prospect(&self.plain, rows).score
            })
    }

    /// The number of ranked trials, up to `most`, that might still win.
    pub(super) fn contenders(&self, most: usize) -> usize {
        let rows = self.horizon();
        let scores: Vec<f64> =
            self.trials.iter().take(most).map(|one| self.prospect(one, rows).score).collect();
        scores.iter().take_while(|&&score| score <= HOPELESS * scores[0]).count()
    }

    /// The periodic rule looks hopeless until it has paid for its weight. Unless the race is as good
    /// as won, its best trial runs on for as long as it gains on the leader.
    fn give_periodic_time(&mut self) -> Result<()> {
        let settled = self.is_settled();
        let late = self.trials.iter().position(|trial| trial.plan.rule == Rule::Periodic);
        let Some(late) = late.filter(|&place| place > 0 && !settled) else { return Ok(()) };
        while self.trials[late].batches(&self.pilot) < 16
            && self.pilot.affords(2 * self.trials[late].batches(&self.pilot) + 8)
            && (self.trials[late].batches(&self.pilot) < 4
                || self.slowest_rate(&self.trials[late]) > self.plain_rate() + 0.45)
        {
            self.trials[late].double(&mut self.pilot, drop)?;
        }
        Ok(())
    }

    /// Runs the race out. Returns the winner, and the rate at which its error falls.
    pub(super) fn finish(&mut self) -> Result<(Plan, f64)> {
        self.give_periodic_time()?;
        loop {
            self.rank();
            let Some(leader) = self.trials.first() else { break };
            let cost = leader.batches(&self.pilot);
            let left = self.pilot.allowed.saturating_sub(self.pilot.used) / self.pilot.batch;
            // The shortest trials among the contenders go on, with a third of what is left.
            let contenders = self.contenders((left / 3 / cost).max(2) as usize);
            let rows = self.trials[..contenders].iter().map(|trial| trial.rows).min();
            let runners =
                self.trials[..contenders].iter_mut().filter(|trial| Some(trial.rows) == rows);
            let before = self.pilot.used;
            for trial in runners.filter(|_| contenders > 1 || cost < 4) {
                if self.pilot.affords(trial.batches(&self.pilot)) {
                    trial.double(&mut self.pilot, drop)?;
                }
            }
            if self.pilot.used == before {
                break;
            }
        }
        self.audits.extend(self.audited(&self.plain));
        let rows = self.horizon();
        let gain = |trial: &Trial, rows| {
            self.prospect(&self.plain, rows).score / self.prospect(trial, rows).score
        };
        let beats_plain = |trial: &&Trial| {
            let (forecast, shown) = (gain(trial, rows), gain(trial, trial.rows as f64 / 4.0));
            forecast > FORECAST_MARGIN || forecast.min(shown) > SHOWN_MARGIN
        };
        let Some(winner) = self.trials.first().filter(beats_plain) else {
            return Ok((self.plain.plan.clone(), self.plain_rate()));
        };
        // What is lost is known only roughly.
        let lost = 4.0 * self.prospect(winner, rows).lost + self.beyond_cells;
        let plan = Plan { resolution: (SHARED_ROUNDING + lost).min(1.0), ..winner.plan.clone() };
        Ok((plan, self.slowest_rate(winner)))
    }
}
