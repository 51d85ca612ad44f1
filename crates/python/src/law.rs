//! Laws, and their parameters as Python's numbers and arrays.

use dicegrid::distributions::{
    self, AnyDistribution, Argument, Choice, Family, Joint, List, Number, Options,
};
use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods, ToPyArray};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyTuple};

use crate::error::{Result, refuse};
use crate::work::abandonable;

#[pyclass(frozen)]
pub struct Law(pub distributions::Law);

fn number(value: &Bound<'_, PyAny>) -> PyResult<Number> {
    match value.is_instance_of::<PyInt>() {
        true => value.extract().map(Number::Integer),
        false => value.extract().map(Number::Real),
    }
}

fn from_number(py: Python<'_>, number: Number) -> PyResult<Py<PyAny>> {
    match number {
        Number::Integer(integer) => integer.into_py_any(py),
        Number::Real(real) => real.into_py_any(py),
    }
}

/// The package has checked that an array is a list or a square matrix, in C order.
fn argument(value: &Bound<'_, PyAny>) -> Result<Argument> {
    if let Ok(word) = value.extract() {
        return Ok(Argument::Word(word));
    }
    if let Ok(laws) = value.cast::<PyList>() {
        let scalar = |law: Bound<'_, PyAny>| {
            law.cast::<Law>().map_err(PyErr::from)?.get().of_one_value().cloned()
        };
        return Ok(Argument::Distributions(laws.iter().map(scalar).collect::<Result<_>>()?));
    }
    let Ok(array) = value.cast::<PyArrayDyn<f64>>() else {
        return Ok(Argument::Number(number(value)?));
    };
    let entries = array.try_readonly()?.as_slice()?.into();
    Ok(if array.ndim() == 1 { Argument::List(entries) } else { Argument::Matrix(entries) })
}

fn from_argument(py: Python<'_>, argument: &Option<Argument>) -> PyResult<Py<PyAny>> {
    match argument {
        None => Ok(py.None()),
        Some(Argument::Number(number)) => from_number(py, *number),
        Some(Argument::Word(word)) => word.into_py_any(py),
        Some(Argument::Distributions(list)) => {
            PyTuple::new(py, list.iter().map(|scalar| Law(scalar.clone().into())))?.into_py_any(py)
        }
        Some(Argument::List(list)) => list.to_pyarray(py).into_py_any(py),
        Some(Argument::Matrix(entries)) => {
            entries.to_pyarray(py).reshape([entries.len().isqrt(); 2])?.into_py_any(py)
        }
    }
}

impl Law {
    pub fn of_one_value(&self) -> Result<&AnyDistribution> {
        let distributions::Law::Scalar(scalar) = &self.0 else {
            return refuse!(
                "the distribution must be of one value, got {}",
                self.name().unwrap_or("a list")
            );
        };
        Ok(scalar)
    }
}

#[pymethods]
impl Law {
    /// The options are all numbers or all text.
    #[staticmethod]
    fn choice(options: Vec<Bound<'_, PyAny>>, weights: Option<Vec<f64>>) -> Result<Self> {
        let options = match options.iter().map(|option| option.extract()).collect() {
            Ok(labels) => Options::Labels(labels),
            Err(_) => Options::Numbers(options.iter().map(number).collect::<PyResult<_>>()?),
        };
        Ok(Self(AnyDistribution::try_from(Choice { options, weights })?.into()))
    }

    #[staticmethod]
    fn scalar(name: &str, parameters: Vec<Bound<'_, PyAny>>) -> Result<Self> {
        let numbers: PyResult<Vec<_>> = parameters.iter().map(number).collect();
        Ok(Self(AnyDistribution::new(name, &numbers?)?.into()))
    }

    #[staticmethod]
    fn joint(py: Python<'_>, name: String, given: Vec<Option<Bound<'_, PyAny>>>) -> Result<Self> {
        let arguments = given.iter().map(|value| value.as_ref().map(argument).transpose());
        let arguments = arguments.collect::<Result<Vec<_>>>()?;
        let size = given.iter().flatten().filter_map(|value| value.cast::<PyArrayDyn<f64>>().ok());
        let size = size.map(|array| array.len()).sum();
        let joint = abandonable(py, size, move || Joint::new(&name, arguments))??;
        Ok(Self(distributions::Law::Joint(joint)))
    }

    #[staticmethod]
    fn list(laws: Vec<PyRef<'_, Self>>) -> Result<Self> {
        let list = List::new(laws.iter().map(|law| law.0.clone()).collect())?;
        Ok(Self(distributions::Law::List(list)))
    }

    #[staticmethod]
    fn parse(py: Python<'_>, text: String) -> Result<Self> {
        Ok(Self(abandonable(py, text.len(), move || text.parse())??))
    }

    /// The family's name, or `None` for a list.
    #[getter]
    fn name(&self) -> Option<&'static str> {
        match &self.0 {
            distributions::Law::Scalar(scalar) => Some(scalar.family().name),
            distributions::Law::Joint(joint) => Some(joint.family().name),
            _ => None,
        }
    }

    /// What the law was made from, in order.
    #[getter]
    fn parameters(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        match &self.0 {
            distributions::Law::Scalar(scalar) => {
                if let Some(Choice { options, weights }) = scalar.choice() {
                    let options = match options {
                        Options::Labels(labels) => labels.into_py_any(py),
                        Options::Numbers(numbers) => {
                            let numbers = numbers.iter().map(|&number| from_number(py, number));
                            numbers.collect::<PyResult<Vec<_>>>()?.into_py_any(py)
                        }
                    };
                    return Ok(vec![options?, weights.into_py_any(py)?]);
                }
                scalar.parameters().iter().map(|&number| from_number(py, number)).collect()
            }
            distributions::Law::Joint(joint) => {
                joint.arguments().iter().map(|argument| from_argument(py, argument)).collect()
            }
            distributions::Law::List(list) => {
                list.laws().iter().map(|law| Self(law.clone()).into_py_any(py)).collect()
            }
        }
    }

    #[getter]
    fn columns(&self) -> Option<u64> {
        self.0.columns()
    }

    #[getter]
    fn is_plain(&self) -> bool {
        self.0.is_plain()
    }

    #[getter]
    fn is_storable(&self) -> bool {
        self.0.is_storable()
    }

    #[getter]
    fn integer_bounds(&self) -> Option<(i128, i128)> {
        self.0.integer_bounds()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

/// A name, a description, parameters with their defaults, and whether the one parameter is a list.
type Description = (&'static str, &'static str, Vec<(&'static str, Option<f64>)>, bool);

#[pyfunction]
pub fn families() -> Vec<Description> {
    let describe = |family: &Family| {
        let parameters = family.parameters.iter().map(|one| (one.name, one.default)).collect();
        (family.name, family.description, parameters, family.takes_list)
    };
    Family::ALL.iter().map(describe).collect()
}

/// The name of the family that a text names, however it is spelt, and whether it is discrete.
#[pyfunction]
pub fn family(name: &str) -> Result<(&'static str, bool)> {
    Ok(Family::named(name).map(|family| (family.name, family.is_discrete))?)
}
